//! A collection of problems, in the form in which it is stored.

/// Problems that have been read, and are to be stored under one title.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct NewCollection {
    /// The name of its file or folder.
    pub title: String,
    /// The whole path that it was read from, where that is known.
    pub origin: Option<String>,
    /// Whether it adds to the collection with its title, and replaces nothing.
    pub is_addition: bool,
    /// In the order of the book.
    pub problems: Vec<NewProblem>,
}

/// One problem of a [`NewCollection`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct NewProblem {
    /// Its own name, or else its file's.
    pub name: String,
    /// The same for any problem that starts from this position.
    pub key: String,
    /// Such as `tesuji`, if the file says.
    pub kind: Option<String>,
    /// Such as `12k`, if the file says.
    pub rank: Option<String>,
    /// The problem with its solutions.
    pub sgf: String,
}
