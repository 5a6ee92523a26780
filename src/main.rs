use std::process::ExitCode;

fn main() -> ExitCode {
    shudu::launch()
}
