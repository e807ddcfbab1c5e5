//! Builds the site's WebAssembly modules, and the scripts that load them.

use std::fs;

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;
use wasmparser::{Validator, WasmFeatures};

use crate::tools::{built_by, cargo, root};

pub const TARGET: &str = "wasm32-unknown-unknown";

pub struct Module {
    name: &'static str,
    package: &'static str,
    has_simd: bool,
}

pub const GAME: Module = Module { name: "game", package: "tictactoe", has_simd: false };
/// Without SIMD, the network for five in a row is six times as slow. Safari lacks it before 16.4.
pub const WORKERS: [Module; 2] = [
    Module { name: "worker", package: "tictactoe-worker", has_simd: false },
    Module { name: "worker_simd", package: "tictactoe-worker", has_simd: true },
];

impl Module {
    /// Gives the name and content of its script, and of the module itself. A worker's own script follows its bindings
    /// in one file, since Firefox has no modules in workers before 114.
    pub fn build(&self, worker_script: Option<&str>) -> Result<[(String, Vec<u8>); 2]> {
        let Self { name, package, has_simd } = *self;
        let mut command = cargo();
        command.args(["rustc", "--package", package, "--lib", "--crate-type", "cdylib"]);
        if has_simd {
            command.env("RUSTFLAGS", "-Ctarget-feature=+simd128");
        }
        let compiled = built_by(command.args(["--profile", "web", "--target", TARGET]), &[]).with_context(|| {
            format!("cannot build the site. If the target is missing: `rustup target add {TARGET}`")
        })?;

        // As a library, wasm-bindgen always has the version in Cargo.lock, and nobody has to install it.
        let (mut bindgen, folder) = (Bindgen::new(), root().join("target/bindings"));
        if worker_script.is_none() {
            bindgen.web(true)?
        } else {
            bindgen.no_modules(true)?
        };
        bindgen.input_path(compiled).out_name(name).typescript(true).remove_name_section(true).generate(&folder)?;
        let script = fs::read_to_string(folder.join(format!("{name}.js")))? + worker_script.unwrap_or_default();
        let module = fs::read(folder.join(format!("{name}_bg.wasm")))?;

        // A later Rust may use more by default than the oldest browsers that the manual names can run.
        let features = if has_simd { WasmFeatures::WASM2 } else { WasmFeatures::WASM2 - WasmFeatures::SIMD };
        Validator::new_with_features(features).validate_all(&module).context("Safari 15 could not run this module")?;
        Ok([(format!("{name}.js"), script.into()), (format!("{name}.wasm"), module)])
    }
}
