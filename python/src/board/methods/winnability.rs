//! Whether a side can still mate.

use destrier::chess::{Color, MateSearch};
use pyo3::prelude::*;

use crate::{
    Object,
    arguments::{self, amount, truth},
    board::Board,
    cache::Imported,
    errors::invalid,
    interpreter::long_call,
    moves,
};

#[pymethods]
impl Board {
    /// Whether `color` can still mate by some series of legal moves, if the other side helps.
    ///
    /// `nodes` is how many positions may be visited: by default a million, and at most 50 million.
    /// `quick` makes only the quick test, which proves "unwinnable" or says "unknown". Ctrl-C stops
    /// a long search, and so does an exception in `progress(done, total)`.
    #[pyo3(signature = (color, *, nodes=None, quick=false, progress=None))]
    fn winnability<'py>(
        &self,
        color: &Object<'py>,
        nodes: Option<&Object<'_>>,
        #[pyo3(from_py_with = truth)] quick: bool,
        progress: Option<&Object<'_>>,
    ) -> PyResult<Object<'py>> {
        static CLASS: Imported = Imported::new("destrier._winnability", "Winnability");
        let (py, side) = (color.py(), arguments::color(color)?);
        let position = self.position(py)?;
        let answer = match (quick, nodes) {
            (true, None) => position.quick_winnability(side),
            (true, Some(_)) => {
                return Err(invalid("the quick test has no budget: give quick or nodes, not both"));
            }
            (false, _) => {
                let nodes =
                    nodes.map_or(Ok(MateSearch::DEFAULT_NODES), |it| amount(it, "nodes"))?;
                long_call(py, progress, |progress| {
                    MateSearch::new().nodes(nodes).progress(progress).run(&position, side)
                })?
            }
        };
        let line: Vec<_> = answer.line().iter().map(|&m| moves::AsObject(m)).collect();
        let fields = (
            side == Color::White,
            answer.verdict().name(),
            line,
            answer.to_string(),
            answer.nodes(),
        );
        CLASS.get(py)?.call1(fields)
    }
}
