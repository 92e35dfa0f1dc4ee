//! Draws the map as it ends, its flow field, and every unit's route.

use crate::errands::Routes;
use crate::game::Game;
use crate::level::{BASE, BUILDER, MARSH, RAM, RAM_SIZE, ROAD};
use crate::support::svg::{outline, points};
use pathseek::grid::Cell;

/// How much of the way to the next cell a flow field's line goes.
const POINTER_LENGTH: f32 = 0.35;

const RED: &str = "#dc2626";
const PINK: &str = "#ec4899";
const BLUE: &str = "#2563eb";
const PURPLE: &str = "#9333ea";

pub fn draw(game: &Game, routes: &Routes) -> String {
    let width = game.map().grid().width();
    let height = game.map().grid().height();
    let ground = ground(game);
    let field = pointers(game);
    let ram = ram(&routes.ram);
    let trails = trails(game, routes);
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="800">
<rect width="{width}" height="{height}" fill="#f0fdf4"/>
{ground}{ram}<g transform="translate(.5 .5)" fill="none" stroke-width=".12" stroke-linejoin="round">
<path stroke="#94a3b8" stroke-width=".06" d="{field}"/>
{trails}</g>
</svg>
"##,
    )
}

/// A shape for each kind of cell.
fn ground(game: &Game) -> String {
    let map = game.map();
    let fill = |colour, is_filled: &dyn Fn(Cell) -> bool| {
        let shape = outline(map.grid(), is_filled);
        format!("<path fill=\"{colour}\" shape-rendering=\"crispEdges\" d=\"{shape}\"/>\n")
    };
    let layers = [
        fill("#e7d8b1", &|cell| map.cost(cell) == Some(ROAD)),
        fill("#bae6fd", &|cell| map.cost(cell) == Some(MARSH)),
        fill("#334155", &|cell| map.cost(cell).is_none()),
        fill("#b45309", &|cell| game.towers.contains(&cell)),
        fill(PURPLE, &|cell| cell == BUILDER.goal),
        fill("#15803d", &|cell| cell == BASE),
    ];
    layers.concat()
}

/// A short line from each cell towards its next step.
fn pointers(game: &Game) -> String {
    let grid = game.map().grid();
    let mut lines = String::new();
    for y in 0..grid.height() {
        for x in 0..grid.width() {
            if let Some((next_x, next_y)) = game.field.next((x, y)) {
                let dx = (next_x as f32 - x as f32) * POINTER_LENGTH;
                let dy = (next_y as f32 - y as f32) * POINTER_LENGTH;
                lines += &format!("M{x} {y}l{dx} {dy}");
            }
        }
    }
    lines
}

/// The ram where it begins, and a band as wide as it is along its route.
fn ram(route: &[Cell]) -> String {
    let (x, y) = RAM.start;
    let to_centre = RAM_SIZE as f32 / 2.0;
    let points = points(route);
    format!(
        r#"<rect x="{x}" y="{y}" width="{RAM_SIZE}" height="{RAM_SIZE}" fill="{PINK}"/>
<polyline transform="translate({to_centre} {to_centre})" fill="none" stroke="{PINK}" opacity=".2"
stroke-width="{RAM_SIZE}" stroke-linecap="round" stroke-linejoin="round" points="{points}"/>
"#
    )
}

fn trails(game: &Game, routes: &Routes) -> String {
    let mut shapes = String::new();
    for creep in &game.creeps {
        shapes += &dot(RED, creep.trail[0]);
        shapes += &line(RED, "none", &creep.trail);
    }
    shapes += &dot(PURPLE, BUILDER.start);
    shapes += &line(PURPLE, "none", &routes.builder);

    shapes += &line(BLUE, ".12 .18", &routes.scout.grid_path);
    shapes += &line(BLUE, "none", &routes.scout.waypoints);
    for &waypoint in &routes.scout.waypoints {
        shapes += &dot(BLUE, waypoint);
    }
    shapes
}

fn dot(colour: &str, (x, y): Cell) -> String {
    format!("<circle cx=\"{x}\" cy=\"{y}\" r=\".25\" fill=\"{colour}\"/>\n")
}

fn line(colour: &str, dashes: &str, cells: &[Cell]) -> String {
    let points = points(cells);
    format!("<polyline stroke=\"{colour}\" stroke-dasharray=\"{dashes}\" points=\"{points}\"/>\n")
}
