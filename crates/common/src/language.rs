#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Language {
    #[default]
    Chinese,
    English,
    Japanese,
    Spanish,
}

impl Language {
    pub const ALL: [Self; 4] = [Self::Chinese, Self::English, Self::Japanese, Self::Spanish];

    /// The ISO 639-1 code.
    pub fn code(self) -> &'static str {
        match self {
            Self::Chinese => "zh",
            Self::English => "en",
            Self::Japanese => "ja",
            Self::Spanish => "es",
        }
    }

    pub fn from_code(code: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|language| language.code().eq_ignore_ascii_case(code))
    }

    /// The language for a system locale such as `ja_JP.UTF-8` or `es-419`:
    /// Chinese where none is set, English where we have no translation.
    pub fn for_locale(locale: Option<&str>) -> Self {
        let code = locale.and_then(|locale| locale.split(['-', '_', '.', '@']).next());
        match code {
            None | Some("" | "C" | "POSIX") => Self::Chinese,
            Some(code) => Self::from_code(code).unwrap_or(Self::English),
        }
    }
}
