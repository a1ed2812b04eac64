//! The classifier: a small network, whose weights `trainer/` makes.

use std::sync::LazyLock;

use super::features::FEATURES;

/// The characters that the model knows, in the order of its outputs. One more output stands for
/// anything else.
pub const CHARACTERS: &str = concat!(
    "!\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`",
    "abcdefghijklmnopqrstuvwxyz{|}~",
    "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÑÒÓÔÕÖØÙÚÛÜßàáâãäåæçèéêëìíîïñòóôõöøùúûüÿ¡¿£€©«»",
    "█┼≡",
);

/// The number of outputs.
pub(in crate::sheet) const CLASSES: usize = 161;

/// The width of each layer, from the features to the outputs, which are padded to a multiple of 8.
pub const LAYERS: [usize; 4] = [FEATURES, 192, 96, CLASSES.next_multiple_of(8)];

/// For each layer, a row for each input and a last one for the bias. A row is an `f32` scale, and
/// an `i8` weight for each output.
const WEIGHTS: &[u8] = include_bytes!("weights.bin");

static ROWS: LazyLock<Vec<Vec<f32>>> = LazyLock::new(|| {
    let mut rest = WEIGHTS;
    let widths = LAYERS.windows(2).flat_map(|pair| std::iter::repeat_n(pair[1], pair[0] + 1));
    let row = |width: usize| {
        let (scale, weights) = rest.split_first_chunk().expect("the weights fit the layers");
        rest = &weights[width..];
        let scale = f32::from_le_bytes(*scale);
        weights[..width].iter().map(|&weight| scale * weight as i8 as f32).collect()
    };
    widths.map(row).collect()
});

/// The natural logarithm of each class's probability.
pub(super) fn classify(features: &[f32; FEATURES]) -> [f32; CLASSES] {
    let (mut values, mut rows) = (features.to_vec(), &ROWS[..]);
    for layer in 0..LAYERS.len() - 1 {
        let (inputs, mut at) = (&values[..], 0);
        let mut outputs = rows[inputs.len()].clone();
        while at < inputs.len() {
            // A hidden unit passes on only what is positive.
            if inputs[at] > 0.0 || layer == 0 && inputs[at] < 0.0 {
                add_scaled(&mut outputs, &rows[at], inputs[at]);
            }
            at += 1;
        }
        (rows, values) = (&rows[at + 1..], outputs);
    }
    let logits: [f32; CLASSES] = *values.first_chunk().expect("an output for each class");
    let most = logits.into_iter().fold(f32::MIN, f32::max);
    let total = most + logits.iter().map(|logit| (logit - most).exp()).sum::<f32>().ln();
    logits.map(|logit| logit - total)
}

/// Nearly all of the model's time is spent here. The macro runs unoptimised, where eight at a step
/// are three times as fast as one.
fn add_scaled(mut sums: &mut [f32], mut row: &[f32], scale: f32) {
    while let ([a, b, c, d, e, f, g, h, more_sums @ ..], &[i, j, k, l, m, n, o, p, ref more @ ..]) =
        (sums, row)
    {
        *a += scale * i;
        *b += scale * j;
        *c += scale * k;
        *d += scale * l;
        *e += scale * m;
        *f += scale * n;
        *g += scale * o;
        *h += scale * p;
        (sums, row) = (more_sums, more);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_weights_fit_the_layers_and_are_small() {
        assert_eq!(CHARACTERS.chars().count() + 1, CLASSES);
        assert!(LAYERS[1..].iter().all(|width| width % 8 == 0));
        let length: usize = LAYERS.windows(2).map(|pair| (pair[0] + 1) * (4 + pair[1])).sum();
        assert_eq!(WEIGHTS.len(), length);
        assert!(length < 100_000);
    }
}
