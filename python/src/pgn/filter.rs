//! A `destrier.pgn.Filter` as the library's.

use destrier::pgn::Filter;
use pyo3::prelude::*;

use super::convert::{attribute, unicode};
use crate::{
    Object,
    arguments::integer,
    cache::Imported,
    errors::{raise, wrong_type},
};

type WithNumber = fn(Filter, u32) -> Filter;
type WithText = fn(Filter, &str) -> destrier::Result<Filter>;

const NUMBERS: [(&str, WithNumber); 4] = [
    ("min_elo", Filter::min_elo),
    ("max_elo", Filter::max_elo),
    ("min_plies", Filter::min_plies),
    ("max_plies", Filter::max_plies),
];
const TEXTS: [(&str, WithText); 4] = [
    ("since", Filter::since),
    ("until", Filter::until),
    ("reaches", Filter::reaches),
    ("material", Filter::material),
];

pub fn filter(wanted: &Object<'_>) -> PyResult<Filter> {
    static CLASS: Imported = Imported::new("destrier.pgn._filter", "Filter");
    if !wanted.is_instance(CLASS.get(wanted.py())?)? {
        return Err(wrong_type("where must be a pgn.Filter", wanted));
    }
    let mut filter = Filter::new();
    for pair in wanted.getattr("tags")?.try_iter()? {
        let (name, glob) = pair?.extract::<(Object<'_>, Object<'_>)>()?;
        let (name, glob) = (unicode(&name, "a tag's name")?, unicode(&glob, "a glob")?);
        filter = filter.tag(&name, &glob).map_err(raise)?;
    }
    for (name, with) in NUMBERS {
        if let Some(number) = attribute(wanted, name)? {
            filter = with(filter, integer(&number, name)?);
        }
    }
    for (name, with) in TEXTS {
        if let Some(text) = attribute(wanted, name)? {
            filter = with(filter, &unicode(&text, name)?).map_err(raise)?;
        }
    }
    if let Some(same) = attribute(wanted, "same")? {
        let names = same.try_iter()?.map(|name| unicode(&name?, "a tag's name"));
        filter = filter.same(names.collect::<PyResult<Vec<_>>>()?).map_err(raise)?;
    }
    Ok(if wanted.getattr("unique")?.is_truthy()? { filter.unique() } else { filter })
}

/// Raises what is wrong with a filter's conditions.
#[pyfunction]
pub fn check_filter(wanted: &Object<'_>) -> PyResult<()> {
    filter(wanted).map(drop)
}
