//! Fits the network's weights, with Adam, and writes them as the compiler reads them.

use fastrand::Rng;
use font_compiler::training::{FEATURES, LAYERS};
use ndarray::{Array2, Axis, Zip, s};

use crate::examples::Example;

const BATCH: usize = 256;
const LEARNING_RATE: f32 = 0.003;
const WEIGHT_DECAY: f32 = 0.02;

/// For each layer, a row for each input and a last one for the bias.
pub struct Network(Vec<Array2<f32>>);

impl Network {
    pub fn fit(examples: &mut [Example], epochs: usize, random: &mut Rng) -> Self {
        let layer = |pair: &[usize]| {
            let spread = (6.0 / pair[0] as f32).sqrt();
            Array2::from_shape_simple_fn((pair[0] + 1, pair[1]), || spread * (random.f32() - 0.5))
        };
        let mut network = Self(LAYERS.windows(2).map(layer).collect());
        let zeros = || network.0.iter().map(|it| Array2::zeros(it.dim())).collect::<Vec<_>>();
        let (mut means, mut squares) = (zeros(), zeros());
        let (mut step, steps) = (0, epochs * (examples.len() / BATCH));
        for epoch in 1..=epochs {
            random.shuffle(examples);
            for batch in examples.chunks_exact(BATCH) {
                step += 1;
                let rate =
                    LEARNING_RATE * (step as f32 / 2000.0).min(1.0 - step as f32 / steps as f32);
                for (at, gradient) in network.gradients(batch).iter().enumerate() {
                    let all =
                        Zip::from(&mut network.0[at]).and(&mut means[at]).and(&mut squares[at]);
                    all.and(gradient).for_each(
                        |weight, mean: &mut f32, square: &mut f32, &gradient| {
                            // The tiny terms keep idle units from subnormal numbers, which are slow.
                            *mean += 0.1 * (gradient - *mean) + 1e-20;
                            *square += 0.002 * (gradient * gradient - *square) + 1e-20;
                            *weight -=
                                rate * (*mean / (square.sqrt() + 1e-8) + WEIGHT_DECAY * *weight);
                        },
                    );
                }
            }
            let sample = &examples[..examples.len().min(20_000)];
            eprintln!("epoch {epoch}: {:.1}% right", 100.0 * network.accuracy(sample));
        }
        network
    }

    /// The share of examples whose likeliest class is their own.
    pub fn accuracy(&self, examples: &[Example]) -> f32 {
        let outputs = self.activations(examples).pop().expect("an output layer");
        let rows = outputs.rows().into_iter().zip(examples);
        let right =
            rows.filter(|(row, (_, class))| row.iter().all(|&it| it <= row[usize::from(*class)]));
        right.count() as f32 / examples.len() as f32
    }

    /// The features, each hidden layer's values, and the logits.
    fn activations(&self, batch: &[Example]) -> Vec<Array2<f32>> {
        let features = |(row, at): (usize, usize)| f32::from(batch[row].0[at]) / 32.0;
        let mut values = vec![Array2::from_shape_fn((batch.len(), FEATURES), features)];
        for (at, layer) in self.0.iter().enumerate() {
            let mut sums = values[at].dot(&layer.slice(s![..-1, ..])) + layer.slice(s![-1, ..]);
            if at + 1 < self.0.len() {
                sums.mapv_inplace(|it| it.max(0.0));
            }
            values.push(sums);
        }
        values
    }

    /// The gradient of the cross entropy, for each layer.
    fn gradients(&self, batch: &[Example]) -> Vec<Array2<f32>> {
        let mut values = self.activations(batch);
        let mut errors = values.pop().expect("an output layer");
        for (mut row, &(_, class)) in errors.rows_mut().into_iter().zip(batch) {
            let most = row.fold(f32::MIN, |a, &b| a.max(b));
            row.mapv_inplace(|it| (it - most).max(-30.0).exp());
            row /= row.sum();
            row[usize::from(class)] -= 1.0;
        }
        let mut gradients = Vec::new();
        for (at, (layer, inputs)) in self.0.iter().zip(&values).enumerate().rev() {
            let mut gradient = inputs.t().dot(&errors);
            gradient.push_row(errors.sum_axis(Axis(0)).view()).expect("a row of biases");
            gradients.insert(0, gradient);
            if at > 0 {
                errors = errors.dot(&layer.slice(s![..-1, ..]).t());
                errors.zip_mut_with(inputs, |error, &input| *error *= f32::from(input > 0.0));
            }
        }
        gradients
    }

    /// Each row as a scale, and a byte for each weight.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for row in self.0.iter().flat_map(|layer| layer.rows()) {
            let scale = row.fold(1e-9_f32, |most, it| most.max(it.abs())) / 127.0;
            bytes.extend(scale.to_le_bytes());
            bytes.extend(row.iter().map(|weight| (weight / scale).round() as i8 as u8));
        }
        bytes
    }
}
