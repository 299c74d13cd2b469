//! Joins the levels of a world that touch, so that walking off one enters its neighbour.

mod absorb;
mod fence;

use std::slice;

use heck::ToSnakeCase;

use self::absorb::World;
use super::document::{Document, Property};
use super::objects::has_start;
use super::plane::Area;
use super::properties;
use super::report::Report;

/// The documents to play: one for each set of levels that touch, and each other level as it is.
///
/// A joined document has the name, properties and coordinates of the first of its levels that
/// has a start, or else of its first. Those with a start come first.
pub(super) fn join(documents: Vec<Document>, report: &mut Report) -> Vec<Document> {
    let mut order: Vec<usize> = (0..documents.len()).collect();
    order.sort_by_cached_key(|&index| !has_start(&documents[index]));
    let contacts = contacts(&documents);
    let mut waiting: Vec<Option<Document>> = documents.into_iter().map(Some).collect();
    // For each level, the set that it has been put in.
    let mut sets = vec![None; waiting.len()];
    let mut joined = Vec::new();
    for first in order {
        let (mut members, mut frontier) = (Vec::new(), vec![first]);
        while let Some(index) = frontier.pop() {
            let Contacts { beside, over } = &contacts[index];
            // Levels that share pixels cannot both be there. The later one is played apart.
            if sets[index].is_none() && over.iter().all(|&other| sets[other] != Some(first)) {
                sets[index] = Some(first);
                members.push(index);
                frontier.extend(beside.iter().rev());
            }
        }
        members.sort_by_key(|&index| (index != first, index));
        let mut levels = members.iter().filter_map(|&index| waiting[index].take());
        match levels.next() {
            Some(home) if members.len() > 1 => {
                let levels = Vec::from_iter(levels);
                (levels.iter()).for_each(|level| tell_of_properties(&home, level, report));
                let mut world = World::new(home);
                levels.into_iter().for_each(|level| world.absorb(level));
                joined.push(world.finish());
            }
            alone => joined.extend(alone),
        }
    }
    joined
}

/// A world has one set of map properties, so any that differ in another level are lost.
fn tell_of_properties(home: &Document, level: &Document, report: &mut Report) {
    report.level = Some(level.name.clone());
    for property @ Property { name, value, place } in &level.properties {
        let kept = properties::find(&home.properties, &name.to_snake_case());
        if kept.is_some_and(|kept| kept.value == *value) {
            continue;
        }
        let message = format!(
            "property {name:?} is left unread, since a world has those of its level {:?}",
            home.name
        );
        let is_it = |known: &&str| properties::find(slice::from_ref(property), known).is_some();
        match properties::map_names().iter().any(is_it) {
            true => report.warn(place, message),
            false => report.note(place, message),
        }
    }
}

#[derive(Clone, Default)]
struct Contacts {
    /// The levels that share a stretch of its edge.
    beside: Vec<usize>,
    /// Those that overlap it.
    over: Vec<usize>,
}

fn contacts(documents: &[Document]) -> Vec<Contacts> {
    let mut sites: Vec<_> = (documents.iter().enumerate())
        .filter_map(|(index, document)| Some((index, document.site.as_ref()?)))
        .collect();
    sites.sort_by_key(|(_, site)| (site.plane, site.pixels.x.start));
    let mut contacts = vec![Contacts::default(); documents.len()];
    for (position, &(one, site)) in sites.iter().enumerate() {
        let Area { x, y } = &site.pixels;
        let within_reach = (sites[position + 1..].iter())
            .take_while(|(_, next)| next.plane == site.plane && next.pixels.x.start <= x.end);
        for &(other, next) in within_reach {
            let across = x.end - next.pixels.x.start;
            let down = y.end.min(next.pixels.y.end) - y.start.max(next.pixels.y.start);
            for (from, to) in [(one, other), (other, one)] {
                match (across, down) {
                    (1.., 1..) => contacts[from].over.push(to),
                    (0, 1..) | (1.., 0) => contacts[from].beside.push(to),
                    _ => {}
                }
            }
        }
    }
    contacts
}
