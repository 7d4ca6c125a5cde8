// Generated from crates/words. To write it anew:
// UPDATE=1 cargo test --workspace --test labels

export const LANGUAGES = {
  "en": "English",
  "es": "Español",
  "ja": "日本語",
  "ko": "한국어",
  "zh-Hans": "简体中文",
};
