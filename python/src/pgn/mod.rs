//! The native part of `destrier.pgn`.

mod codec;
mod compat;
mod convert;
mod filter;
mod findings;
mod reader;
mod source;
mod table;
mod tree;

use pyo3::prelude::*;

pub use self::{
    findings::{Collector, CountFields, count_fields},
    reader::on_fault,
    source::{Stream, Text},
};

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    tree::register(module)?;
    module.add_class::<compat::GameText>()?;
    module.add_class::<reader::BaseReader>()?;
    module.add_function(wrap_pyfunction!(filter::check_filter, module)?)?;
    module.add_function(wrap_pyfunction!(table::read_table, module)?)?;
    module.add_function(wrap_pyfunction!(source::split_file, module)?)?;
    module.add_function(wrap_pyfunction!(source::compression_of, module)?)
}
