package dev.pregen.gotemplate;

/** Go's two kinds of nothing. A field of a missing value is missing too, and a field of a null is an error. */
enum Nil {
    MISSING,
    NULL
}
