use slint_build::{CompileError, CompilerConfiguration, DefaultTranslationContext};

fn main() -> Result<(), CompileError> {
    // The UI tests find elements through debug info, which a release does without.
    let debug_info = std::env::var("PROFILE").is_ok_and(|profile| profile == "debug");
    let config = CompilerConfiguration::new()
        .with_style("fluent".into())
        .with_bundled_translations("ui/lang")
        .with_default_translation_context(DefaultTranslationContext::None)
        .with_debug_info(debug_info);
    println!("cargo::rerun-if-changed=ui/lang");
    slint_build::compile_with_config("ui/app.slint", config)
}
