//! Draws the map as it ends, its flow field, and every unit's trail.

use crate::game::{Game, Units, Walker};
use crate::level::{BASE, CLICKED_WALL, MARSH, NORTH_DOOR, ROAD, SOUTH_DOOR};
use crate::support::svg::{outline, points};
use pathseek::OwnedTree;
use pathseek::grid::{Cell, CostGrid};

/// How much of the way to the next cell a flow field's line goes.
const POINTER_LENGTH: f32 = 0.35;

pub fn draw(game: &Game) -> String {
    let width = game.map().grid().width();
    let height = game.map().grid().height();
    let ground = ground(game.map());
    let field = pointers(&game.flow_field);
    let trails = trails(&game.units);
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="800">
<rect width="{width}" height="{height}" fill="#f0fdf4"/>
{ground}<g transform="translate(.5 .5)" fill="none" stroke-width=".12" stroke-linejoin="round">
<path stroke="#94a3b8" stroke-width=".06" d="{field}"/>
{trails}</g>
</svg>
"##,
    )
}

/// A shape for each kind of cell.
fn ground(map: &CostGrid) -> String {
    let fill = |colour, is_filled: &dyn Fn(Cell) -> bool| {
        let shape = outline(map.grid(), is_filled);
        format!("<path fill=\"{colour}\" shape-rendering=\"crispEdges\" d=\"{shape}\"/>\n")
    };
    let layers = [
        fill("#e7d8b1", &|cell| map.cost(cell) == Some(ROAD)),
        fill("#bae6fd", &|cell| map.cost(cell) == Some(MARSH)),
        fill("#334155", &|cell| map.cost(cell).is_none()),
        fill("#b45309", &|cell| cell == NORTH_DOOR),
        fill("#fcd34d", &|cell| cell == SOUTH_DOOR),
        fill("#a855f7", &|cell| cell == CLICKED_WALL),
        fill("#15803d", &|cell| cell == BASE),
    ];
    layers.concat()
}

/// A short line from each cell towards its next step.
fn pointers(flow_field: &OwnedTree<Cell, f64>) -> String {
    let mut lines = String::new();
    for (&(x, y), _) in flow_field.iter() {
        if let Some(&(next_x, next_y)) = flow_field.parent(&(x, y)) {
            let dx = (next_x as f32 - x as f32) * POINTER_LENGTH;
            let dy = (next_y as f32 - y as f32) * POINTER_LENGTH;
            lines += &format!("M{x} {y}l{dx} {dy}");
        }
    }
    lines
}

fn trails(units: &Units) -> String {
    let mut shapes = String::new();
    for creep in &units.creeps {
        shapes += &trail("#dc2626", creep);
    }
    shapes += &trail("#7e22ce", &units.builder);
    shapes += &trail("#2563eb", &units.scout);
    shapes
}

/// A dot where the unit began, and a line through the cells that it has been on.
fn trail(colour: &str, unit: &Walker) -> String {
    let (x, y) = unit.trail[0];
    let points = points(&unit.trail);
    format!(
        "<circle cx=\"{x}\" cy=\"{y}\" r=\".25\" fill=\"{colour}\"/>\
         <polyline stroke=\"{colour}\" points=\"{points}\"/>\n"
    )
}
