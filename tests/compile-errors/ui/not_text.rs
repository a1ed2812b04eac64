// The bound on `TextBatch::add`, taken from its source so that this needs no wgpu.
extern crate alloc;

#[path = "../../../font-runtime/src/gpu/text_source.rs"]
mod text_source;

fn add(_: impl text_source::TextSource) {}

fn main() {
    add(42);
}
