#[path = "../../packaging/windows/resources.rs"]
mod windows_resources;

fn main() -> std::io::Result<()> {
    windows_resources::embed("../..", "Shudu command line")
}
