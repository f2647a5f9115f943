//! A game's tags as a mapping. Python's `Headers` adds the rest.

use destrier::{Result, pgn::Game};
use pyo3::{
    exceptions::PyKeyError,
    prelude::*,
    types::{PyDict, PyIterator, PyString},
};

use super::classes::{BaseGame, SharedGame};
use crate::{
    Object,
    errors::raise,
    pgn::convert::{SmallString, unicode},
};

/// What `destrier.pgn.Headers` is built on.
#[pyclass(module = "destrier._core", frozen, subclass, mapping)]
pub struct BaseHeaders(SharedGame);

impl BaseHeaders {
    /// Runs `look` with the name as text. None if it is no `str`, since no tag can then have it.
    #[inline]
    fn look<R>(
        &self,
        name: &Object<'_>,
        look: impl FnOnce(&mut Game, &str) -> Option<R> + Send,
    ) -> Option<R> {
        let text = name.cast::<PyString>().ok()?.to_str().ok()?;
        self.0.with(name.py(), |game| look(game, text))
    }
}

/// What is written for a standard tag that the game lacks.
fn default_value(game: &Game, name: &str) -> Option<&'static str> {
    match name {
        "Event" | "Site" | "Round" | "White" | "Black" => Some("?"),
        "Date" => Some("????.??.??"),
        "Result" => Some(game.result().as_str()),
        _ => None,
    }
}

fn missing(name: &Object<'_>) -> PyErr {
    PyKeyError::new_err((name.clone().unbind(),))
}

fn pair(name: &Object<'_>, value: &Object<'_>) -> PyResult<(String, String)> {
    Ok((unicode(name, "a tag's name")?, unicode(value, "a tag's value")?))
}

pub fn set(game: &SharedGame, name: &Object<'_>, value: &Object<'_>) -> PyResult<()> {
    let (py, (name, value)) = (name.py(), pair(name, value)?);
    game.with(py, |game| game.set_tag(&name, &value)).map_err(raise)
}

/// Makes `tags` the game's only tags, or changes nothing.
pub fn replace(game: &SharedGame, tags: &Object<'_>) -> PyResult<()> {
    let py = tags.py();
    let tags = py.get_type::<PyDict>().call1((tags,))?.cast_into::<PyDict>()?;
    let tags: Vec<_> = tags.iter().map(|(n, value)| pair(&n, &value)).collect::<PyResult<_>>()?;
    let kept: std::collections::HashSet<_> = tags.iter().map(|tag| tag.0.as_str()).collect();
    let replace = |game: &mut Game| -> Result<()> {
        let mut copy = game.try_clone()?;
        for (name, _) in game.tags().filter(|(name, _)| !kept.contains(name)) {
            copy.remove_tag(name)?;
        }
        tags.iter().try_for_each(|(name, value)| copy.set_tag(name, value))?;
        *game = copy;
        Ok(())
    };
    game.with(py, replace).map_err(raise)
}

#[pymethods]
impl BaseHeaders {
    #[new]
    fn new(game: &Bound<'_, BaseGame>) -> Self {
        game.get().with(game.py(), Game::index_tags);
        Self(game.get().tree(game.py()).game.clone())
    }

    fn __getitem__<'py>(&self, name: &Object<'py>) -> PyResult<Bound<'py, PyString>> {
        let value = self.look(name, |game, name| {
            game.tag(name).or_else(|| default_value(game, name)).map(SmallString::of)
        });
        value.ok_or_else(|| missing(name))?.to_python(name.py())
    }

    fn __setitem__(&self, name: &Object<'_>, value: &Object<'_>) -> PyResult<()> {
        set(&self.0, name, value)
    }

    fn __delitem__(&self, name: &Object<'_>) -> PyResult<()> {
        match self.look(name, |game, name| Some(game.remove_tag(name))) {
            Some(Ok(true)) => Ok(()),
            Some(Err(refusal)) => Err(raise(refusal)),
            _ => Err(missing(name)),
        }
    }

    fn __contains__(&self, name: &Object<'_>) -> bool {
        self.look(name, |game, name| game.tag(name).map(drop)).is_some()
    }

    fn __len__(&self, py: Python<'_>) -> usize {
        self.0.with(py, |game| game.tags().len())
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        let names: Vec<_> =
            self.0.with(py, |game| game.tags().map(|t| SmallString::of(t.0)).collect());
        let names: PyResult<Vec<_>> = names.iter().map(|name| name.to_python(py)).collect();
        names?.into_pyobject(py)?.try_iter()
    }

    /// The value of a tag that the game has, or else `default`.
    #[pyo3(signature = (name, default=None))]
    fn get<'py>(
        &self,
        name: &Object<'py>,
        default: Option<Object<'py>>,
    ) -> PyResult<Option<Object<'py>>> {
        match self.look(name, |game, name| game.tag(name).map(SmallString::of)) {
            Some(value) => Ok(Some(value.to_python(name.py())?.into_any())),
            None => Ok(default),
        }
    }

    /// The tags as a dict, apart from the game.
    fn copy<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let copy = |(name, value): (&str, &str)| (SmallString::of(name), SmallString::of(value));
        let tags: Vec<_> = self.0.with(py, |game| game.tags().map(copy).collect());
        let dict = PyDict::new(py);
        for (name, value) in &tags {
            dict.set_item(name.to_python(py)?, value.to_python(py)?)?;
        }
        Ok(dict)
    }
}
