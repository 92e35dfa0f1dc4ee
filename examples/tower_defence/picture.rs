//! Draws the map as it ends, its flow field, and every unit's route.

use crate::errands::Routes;
use crate::game::{Field, Game};
use crate::level::{BASE, BUILDER, MARSH, RAM, RAM_SIZE, ROAD};
use crate::support::svg::{outline, points};
use pathseek::grid::Cell;

const RED: &str = "#dc2626";
const PINK: &str = "#ec4899";
const BLUE: &str = "#2563eb";
const PURPLE: &str = "#9333ea";
const GREY: &str = "#94a3b8";
const ORANGE: &str = "#f97316";
const BROWN: &str = "#92400e";

const LEGEND: [[(&str, &str); 3]; 2] = [
    [
        (RED, "● creeps, which follow the field"),
        (BROWN, "■ towers, built as they walk"),
        (ORANGE, "→ steps that the repairs changed"),
    ],
    [
        (PINK, "■ a ram, two cells wide"),
        (BLUE, "● a dotted grid path, smoothed"),
        (PURPLE, "● a builder, sent into a rock"),
    ],
];

/// `first_field` is the field as it was before any tower.
pub fn draw(game: &Game, first_field: &Field, routes: &Routes) -> String {
    let width = game.map().grid().width();
    let height = game.map().grid().height();
    let ground = ground(game);
    let arrows = arrows(&game.field, first_field);
    let ram = ram(&routes.ram);
    let trails = trails(game, routes);
    let legend = legend(height);
    let full_height = height as f32 + LEGEND.len() as f32 + 0.6;
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {full_height}" width="800">
<rect width="{width}" height="{full_height}" fill="white"/>
<rect width="{width}" height="{height}" fill="#f0fdf4"/>
{ground}{ram}<g transform="translate(.5 .5)" fill="none" stroke-width=".12" stroke-linejoin="round">
{arrows}{trails}</g>
<g transform="scale(.05)" font-family="DejaVu Sans, Verdana, sans-serif" font-size="13">
{legend}</g>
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
        fill(BROWN, &|cell| game.towers.contains(&cell)),
        fill(PURPLE, &|cell| cell == BUILDER.goal),
        fill("#15803d", &|cell| cell == BASE),
    ];
    layers.concat()
}

/// An arrow in each cell towards its next step. It is orange if a repair has turned it.
fn arrows(field: &Field, first_field: &Field) -> String {
    let grid = field.grid().grid();
    let mut kept = String::new();
    let mut turned = String::new();
    for y in 0..grid.height() {
        for x in 0..grid.width() {
            let cell = (x, y);
            let Some(next) = field.next(cell) else {
                continue;
            };
            if first_field.next(cell) == Some(next) {
                kept += &arrow(cell, next);
            } else {
                turned += &arrow(cell, next);
            }
        }
    }
    format!(
        r#"<g transform="scale(.1)" stroke-linecap="round">
<path stroke="{GREY}" stroke-width=".5" d="{kept}"/>
<path stroke="{ORANGE}" stroke-width=".9" d="{turned}"/>
</g>
"#
    )
}

/// The outline of an arrow, in tenths of a cell: its shaft, and then its two barbs.
fn arrow((x, y): Cell, (next_x, next_y): Cell) -> String {
    let dx = next_x as i32 - x as i32;
    let dy = next_y as i32 - y as i32;
    let tip = format!("M{} {}", 10 * x as i32 + 2 * dx, 10 * y as i32 + 2 * dy);
    let strokes = [(4 * dx, 4 * dy), (dx + dy, dy - dx), (dx - dy, dy + dx)];
    let from_tip = |(right, down): (i32, i32)| format!("{tip}l{} {}", -right, -down);
    strokes.map(from_tip).concat()
}

/// The rows of `LEGEND`, each in its colour, from row `top` down. Text is placed in twentieths of a
/// cell, since a browser may have a minimum font size.
fn legend(top: u32) -> String {
    let mut labels = String::new();
    for (row, entries) in (top + 1..).zip(LEGEND) {
        let y = 20 * row;
        for (x, (colour, label)) in [20, 280, 540].into_iter().zip(entries) {
            labels += &format!("<text x=\"{x}\" y=\"{y}\" fill=\"{colour}\">{label}</text>\n");
        }
    }
    labels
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
