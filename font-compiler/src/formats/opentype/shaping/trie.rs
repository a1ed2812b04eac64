//! Texts with a value for each way in which they join their neighbours.

/// A text's value is at the index `joins_before + 2 * joins_after`.
type Values<T> = [Option<T>; 4];

struct Node<T> {
    /// Sorted, with the index of each node.
    children: Vec<(char, usize)>,
    values: Values<T>,
}

pub(super) struct Trie<T> {
    /// The root is the first.
    nodes: Vec<Node<T>>,
}

pub(super) fn context_index([before, after]: [bool; 2]) -> usize {
    usize::from(before) + 2 * usize::from(after)
}

impl<T> Trie<T> {
    pub fn new() -> Self {
        Self { nodes: vec![Node { children: Vec::new(), values: [const { None }; 4] }] }
    }

    /// The values of a text, which is added if it is new.
    pub fn entry(&mut self, text: &[char]) -> &mut Values<T> {
        let mut at = 0;
        for &character in text {
            let next = self.nodes.len();
            let children = &mut self.nodes[at].children;
            at = match children.binary_search_by_key(&character, |child| child.0) {
                Ok(index) => children[index].1,
                Err(index) => {
                    children.insert(index, (character, next));
                    self.nodes.push(Node { children: Vec::new(), values: [const { None }; 4] });
                    next
                }
            };
        }
        &mut self.nodes[at].values
    }

    /// Visits the values of each start of a text, the shortest first, with its length.
    pub fn visit_prefixes<'t>(
        &'t self,
        text: &[char],
        mut visit: impl FnMut(usize, &'t Values<T>),
    ) {
        let (mut node, mut len) = (&self.nodes[0], 0);
        while len < text.len()
            && let Ok(index) = node.children.binary_search_by_key(&text[len], |child| child.0)
        {
            (node, len) = (&self.nodes[node.children[index].1], len + 1);
            visit(len, &node.values);
        }
    }

    /// Each text that has a value, in order.
    pub fn into_entries(mut self) -> Vec<(Vec<char>, Values<T>)> {
        let (mut entries, mut pending) = (Vec::new(), vec![(Vec::new(), 0)]);
        while let Some((text, at)) = pending.pop() {
            let Node { children, values } = &mut self.nodes[at];
            pending.extend(
                children.iter().rev().map(|&(last, at)| ([&text[..], &[last]].concat(), at)),
            );
            if values.iter().any(Option::is_some) {
                entries.push((text, std::mem::replace(values, [const { None }; 4])));
            }
        }
        entries
    }
}
