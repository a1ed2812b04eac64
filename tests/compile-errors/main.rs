//! What the compiler says of a wrong call. `TRYBUILD=overwrite` rewrites the expected messages.

#[test]
fn each_mistake_is_one_error_at_its_argument() {
    trybuild::TestCases::new().compile_fail("ui/*.rs");
}
