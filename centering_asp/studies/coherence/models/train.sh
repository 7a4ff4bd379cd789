#!/bin/sh
# Trains the two bundled models: train.sh GUM_TRAIN_FOLDER
# The genres left out are those whose texts have non-commercial terms.
set -eu
for kind in extended grid; do
    centering coherence train "$1" --kind "$kind" --force --output "$(dirname "$0")/$kind.json" \
        --exclude-genre essay,fiction,letter,podcast,reddit,whow \
        --credit "Trained on the Georgetown University Multilayer Corpus (GUM; Zeldes 2017), annotated by Amir Zeldes and the students named in its licence file. Annotation: CC BY 4.0. https://github.com/amir-zeldes/gum"
done
