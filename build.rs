use slint_build::{CompileError, CompilerConfiguration, DefaultTranslationContext};

fn main() -> Result<(), CompileError> {
    let config = CompilerConfiguration::new()
        .with_style("fluent".into())
        .with_bundled_translations("ui/lang")
        .with_default_translation_context(DefaultTranslationContext::None);
    println!("cargo::rerun-if-changed=ui/lang");
    slint_build::compile_with_config("ui/app.slint", config)
}
