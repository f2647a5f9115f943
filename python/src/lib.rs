//! `destrier._core`, the native part of the Python package. It converts, calls and converts back.
//!
//! A doc comment on a class or a method is what `help()` shows. `_core.pyi` has the types.

mod arguments;
mod arrays;
mod blank;
mod board;
mod book;
mod cache;
mod command;
mod epd;
mod errors;
mod free_list;
mod interpreter;
mod knight;
mod locked;
mod loose;
mod moves;
mod outcomes;
mod output;
mod pgn;
mod pictures;
mod pieces;
mod square_set;
mod squares;
mod tour_counts;

use destrier::base::cpu::CpuPath;
use pyo3::prelude::*;

/// The instructions in use: "portable", "avx2" or "avx512". DESTRIER_CPU lowers the choice.
#[pyfunction]
fn cpu_path() -> &'static str {
    CpuPath::current().name()
}

#[pymodule(gil_used = false)]
fn _core(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add_function(wrap_pyfunction!(cpu_path, module)?)?;
    module.add_function(wrap_pyfunction!(command::run_command, module)?)?;
    module.add_class::<moves::PyMove>()?;
    module.add_class::<square_set::SquareSet>()?;
    squares::register(module)?;
    pieces::register(module)?;
    pictures::register(module)?;
    board::register(module)?;
    loose::register(module)?;
    book::register(module)?;
    epd::register(module)?;
    output::register(module)?;
    pgn::register(module)?;
    arrays::register(module)?;
    knight::register(module)?;
    module.add_function(wrap_pyfunction!(tour_counts::knight_count_tours, module)?)?;
    // The package chooses what is public.
    module.delattr("__all__")
}
