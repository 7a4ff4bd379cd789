#!/bin/sh
# Learns the weights of production=learned: fit-forms.sh GUM_TRAIN_FOLDER [OPTION ...]
# The genres left out are those whose texts have non-commercial terms.
set -eu
centering fit "$@" --task forms --force --output "$(dirname "$0")/../rules/production/weights.lp" \
    --exclude-genre essay,fiction,letter,podcast,reddit,whow \
    --credit "Trained on the Georgetown University Multilayer Corpus (GUM; Zeldes 2017), annotated by Amir Zeldes and the students named in its licence file. Annotation: CC BY 4.0. https://github.com/amir-zeldes/gum"
