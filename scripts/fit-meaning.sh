#!/bin/sh
# Learns the weights of `meaning`, and those of its encoder: fit-meaning.sh GUM_TRAIN_FOLDER [OPTION ...]
# The genres left out are those whose texts have non-commercial terms.
set -eu
rules="$(dirname "$0")/../rules"
learned=$(mktemp -d)
trap 'rm -r "$learned"' EXIT
centering fit "$@" --theory meaning --sample 64 --output "$learned/all.lp" \
    --exclude-genre essay,fiction,letter,podcast,reddit,whow \
    --credit "Trained on the Georgetown University Multilayer Corpus (GUM; Zeldes 2017), annotated by Amir Zeldes and the students named in its licence file. Annotation: CC BY 4.0. https://github.com/amir-zeldes/gum"

# The encoder's weights have a file of their own, since any theory may read its evidence.
second=$(grep -n "^% The encoder's weights" "$learned/all.lp" | cut -d: -f1)
head -n "$((second - 2))" "$learned/all.lp" > "$rules/factors/meaning-weights.lp"
tail -n "+$second" "$learned/all.lp" > "$rules/encoder/weights.lp"
