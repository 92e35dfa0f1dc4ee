//! Runs the manual's code as doctests, and checks that what must not compile does not.

#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/guide.md")]
#[doc = include_str!("../docs/grids.md")]
#[doc = include_str!("../docs/graphs.md")]
#[doc = include_str!("../docs/formats.md")]
#[doc = include_str!("../docs/hide-and-seek.md")]
struct Pages;

macro_rules! program {
    ($statement:literal) => {
        concat!(
            "use pathseek::*;
            let whole = from_fn(|&x: &u8| [(x / 2, 3)]);
            let float = from_fn(|&x: &u8| [(x / 2, Labeled::new('a', (1, 0.5)))]);
            let mut search = Search::new(whole.symmetric());
            let query = search.start(9);\n",
            $statement,
            ";\n```\n"
        )
    };
}

/// Each refused statement has an accepted twin, so that it cannot fail for a slip elsewhere.
macro_rules! refusals {
    ($($name:ident: $accepted:literal, $refused:literal;)*) => {$(
        #[doc = concat!("```\n", program!($accepted), "```compile_fail\n", program!($refused))]
        struct $name;
    )*};
}

refusals! {
    WeightedBfs: "bfs(whole.unweighted(), 9, |_| true)", "bfs(whole, 9, |_| true)";
    WeightedZeroOneBfs:
        "zero_one_bfs(whole.unweighted(), 9, |_| true)", "zero_one_bfs(whole, 9, |_| true)";
    FloatCount:
        "count_shortest_paths(whole, 9, |_| true)", "count_shortest_paths(float, 9, |_| true)";
    FloatShortestPaths:
        "Search::new(float).start(9).goal(1).path()",
        "Search::new(float).start(9).goal(1).shortest_paths()";
    CostWithoutGoal: "query.tree()", "query.cost()";
    TreeWithGoal: "query.goal(1).cost()", "query.goal(1).tree()";
    DeepeningCount:
        "query.goal(1).heuristic(|_| 0).count_paths()",
        "query.goal(1).heuristic(|_| 0).iterative_deepening().count_paths()";
    FloatDag: "query.shortest_path_dag()", "Search::new(float).start(9).shortest_path_dag()";
    PaidCount:
        "search.starts_at([(9, 1)]).goal(1).cost()", "search.starts_at([(9, 1)]).goal(1).count_paths()";
    PaidRanking:
        "search.starts_at([(9, 1)]).goal(1).path()",
        "search.starts_at([(9, 1)]).goal(1).paths_by_cost()";
    PaidDag: "search.starts_at([(9, 1)]).tree()", "search.starts_at([(9, 1)]).shortest_path_dag()";
    PaidBellmanFord: "query.bellman_ford()", "search.starts_at([(9, 1)]).bellman_ford()";
    SignedPair: "query.bellman_ford()", "Search::new(float).start(9).bellman_ford()";
    WrappedFailure:
        "fn wrap(_: impl Moves) {} wrap(from_fn(|&x: &u8| [(x, 1)]))",
        "fn wrap(_: impl Moves) {} wrap(from_try_fn(|&x: &u8| Ok::<_, Error>([(x, 1)])))";
    GuidedRanking:
        "query.goal(1).paths_by_cost()", "query.goal(1).heuristic(|_| 0).paths_by_cost()";
    BlindDeepening:
        "query.goal(1).heuristic(|_| 0).iterative_deepening()",
        "query.goal(1).iterative_deepening()";
    TwoWayWithoutReversible:
        "query.goal(1).bidirectional()", "Search::new(whole).start(9).goal(1).bidirectional()";
    TwoWayToAPredicate: "query.goal_where(|_| true)", "query.goal_where(|_| true).bidirectional()";
    GuidedTwoWay:
        "query.goal(1).bidirectional().path()", "query.goal(1).bidirectional().heuristic(|_| 0)";
    TreeOutlivingItsQuery:
        "let tree = query.tree().unwrap().into_owned(); search.start(1); tree.len()",
        "let tree = query.tree().unwrap(); search.start(1); tree.len()";
    InsideOfASpace:
        "fn f(space: impl space::Space<u8>) { space.with_valid_weights(true); }",
        "fn f(space: impl space::Space<u8>) { space.holds(&0); }";
    InsideOfAGoal:
        "fn f(mut goal: impl search::Goal<u8>) {}",
        "fn f(mut goal: impl search::Goal<u8>) { goal.is_met_by(&0); }";
    InsideOfACancel:
        "fn f(mut stop: impl search::Cancel<u64>, progress: Progress) {}",
        "fn f(mut stop: impl search::Cancel<u64>, progress: Progress) { stop.should_cancel(progress); }";
    InsideOfAnEstimate:
        "fn f(estimate: impl Estimate<u64>) {}",
        "fn f(estimate: impl Estimate<u64>) { estimate.into_cost(); }";
    ForeignUnitWeight:
        "#[derive(Clone)] struct W;
        impl Weight for W { type Cost = u64; fn to_cost(&self) -> Option<u64> { Some(2) } }",
        "#[derive(Clone)] struct W;
        impl Weight for W { type Cost = u64; fn to_cost(&self) -> Option<u64> { Some(2) } }
        impl ZeroOneWeight for W {}";
}
