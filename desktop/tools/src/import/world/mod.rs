//! Joins the levels of a world that touch, so that walking off one enters its neighbour.

use std::collections::HashMap;
use std::mem::discriminant;

use super::document::{Content, Document, Layer, Object, Room, TileId};
use super::plane::{Area, Transform};

/// The documents to play: one for each set of levels that touch, and each other level as it is.
///
/// A joined document has the name, properties and coordinates of the first of its levels that
/// `has_start`, or else of its first. Those with a start come first.
pub(super) fn join(
    documents: Vec<Document>,
    has_start: impl Fn(&Document) -> bool,
) -> Vec<Document> {
    let mut order: Vec<usize> = (0..documents.len()).collect();
    order.sort_by_cached_key(|&index| !has_start(&documents[index]));
    let neighbours = neighbours(&documents);
    let mut waiting: Vec<Option<Document>> = documents.into_iter().map(Some).collect();
    let mut joined = Vec::new();
    for first in order {
        let (mut members, mut frontier) = (Vec::new(), vec![first]);
        while let Some(index) = frontier.pop() {
            if let Some(document) = waiting[index].take() {
                members.push((index, document));
                frontier.extend(&neighbours[index]);
            }
        }
        members.sort_by_key(|&(index, _)| (index != first, index));
        let mut members = members.into_iter().map(|(_, document)| document);
        if let Some(mut world) = members.next() {
            let mut known_tiles = (world.tiles.iter().map(|tile| tile.id.clone()))
                .zip(0..)
                .collect();
            members.for_each(|level| absorb(&mut world, level, &mut known_tiles));
            joined.push(world);
        }
    }
    joined
}

/// For each document, those that share a stretch of its edge, or overlap it.
fn neighbours(documents: &[Document]) -> Vec<Vec<usize>> {
    let sites = documents.iter().map(|document| document.site.as_ref());
    let mut sites: Vec<_> = (0..)
        .zip(sites)
        .filter_map(|(i, s)| Some((i, s?)))
        .collect();
    sites.sort_by_key(|(_, site)| (site.plane, site.pixels.x.start));
    let mut neighbours = vec![Vec::new(); documents.len()];
    for (position, &(one, site)) in sites.iter().enumerate() {
        let Area { x, y } = &site.pixels;
        let within_reach = (sites[position + 1..].iter())
            .take_while(|(_, next)| next.plane == site.plane && next.pixels.x.start <= x.end);
        for &(other, next) in within_reach {
            let across = x.end - next.pixels.x.start;
            let down = y.end.min(next.pixels.y.end) - y.start.max(next.pixels.y.start);
            if down >= 0 && across + down > 0 {
                neighbours[one].push(other);
                neighbours[other].push(one);
            }
        }
    }
    neighbours
}

/// Adds a level to the one whose coordinates it takes.
fn absorb(world: &mut Document, level: Document, known_tiles: &mut HashMap<TileId, usize>) {
    let (Some(home), Some(site)) = (&world.site, &level.site) else {
        return;
    };
    let back = [-home.pixels.x.start, -home.pixels.y.start];
    if world.rooms.is_empty() {
        world.rooms.push(Room {
            name: world.name.clone(),
            pixels: home.pixels.shifted(back),
        });
    }
    let pixels = site.pixels.shifted(back);
    let corner = [pixels.x.start, pixels.y.start];
    world.bounds = (world.bounds.take()).map(|bounds| bounds.union(pixels.to_cells(world.cell)));
    world.rooms.push(Room {
        name: level.name,
        pixels,
    });
    let mut tiles = Vec::new();
    for tile in level.tiles {
        tiles.push(*known_tiles.entry(tile.id.clone()).or_insert_with(|| {
            world.tiles.push(tile);
            world.tiles.len() - 1
        }));
    }
    // Levels share their layers' definitions, but each may lack some, hide some or move them.
    let mut next = 0;
    for layer in level.layers {
        let twin = world.layers[next..]
            .iter()
            .position(|it| is_twin(it, &layer));
        let index = twin.map_or(next, |skipped| next + skipped);
        let content = moved(layer.content, corner, &tiles, world.cell);
        match twin {
            Some(_) => append(&mut world.layers[index].content, content),
            None => world.layers.insert(index, Layer { content, ..layer }),
        }
        next = index + 1;
    }
}

fn is_twin(one: &Layer, other: &Layer) -> bool {
    let key = |layer: &Layer| (layer.style.visible, layer.style.tint, layer.style.parallax);
    one.label.name == other.label.name
        && one.kind == other.kind
        && key(one) == key(other)
        && discriminant(&one.content) == discriminant(&other.content)
}

/// Moves a layer's content by some pixels, and gives its tiles their new indices.
fn moved(mut content: Content, by: [i32; 2], tiles: &[usize], cell: [i32; 2]) -> Content {
    match &mut content {
        Content::Tiles { poses, cells } => {
            let whole = [0, 1].map(|axis| by[axis].div_euclid(cell[axis]));
            let rest = [0, 1].map(|axis| f64::from(by[axis].rem_euclid(cell[axis])));
            for pose in poses {
                pose.tile = tiles[pose.tile];
                pose.transform = pose.transform.shift(rest);
            }
            for placed in cells {
                placed.cell = [0, 1].map(|axis| placed.cell[axis] + whole[axis]);
            }
        }
        Content::Objects(objects) => {
            let shift = Transform::IDENTITY.shift(by.map(f64::from));
            for Object {
                outline,
                path,
                pose,
                ..
            } in objects
            {
                *outline = outline.transformed(shift);
                path.iter_mut()
                    .for_each(|point| *point = shift.apply(*point));
                if let Some(pose) = pose {
                    pose.tile = tiles[pose.tile];
                    pose.transform = pose.transform.then(shift);
                }
            }
        }
    }
    content
}

fn append(content: &mut Content, more: Content) {
    match (content, more) {
        (
            Content::Tiles { poses, cells },
            Content::Tiles {
                poses: more_poses,
                cells: more_cells,
            },
        ) => {
            let first = poses.len() as u32;
            poses.extend(more_poses);
            cells.extend(more_cells.into_iter().map(|mut placed| {
                placed.pose += first;
                placed
            }));
        }
        (Content::Objects(objects), Content::Objects(more)) => objects.extend(more),
        _ => unreachable!("twins hold the same kind of content"),
    }
}
