% The encoder's weights, learned by `centering fit` from 128 documents.
% Trained on the Georgetown University Multilayer Corpus (GUM; Zeldes 2017), annotated by Amir Zeldes and the students
% named in its licence file. Annotation: CC BY 4.0. https://github.com/amir-zeldes/gum

% Under the model's fingerprint, in 1/1000 of the log odds: a weight for each attention head from the pronoun to a
% mention, for each head back, and for the cosine in each layer.
encoder_weights("a0dcb03b396c", (
    56, 106, 68, -294, -156, 38, -46, 144, 16, -39, -260, -140, -50, 72, -23, -84, 50, 69, 63, -39, -94, 13, -47, 54,
    -42, -140, -94, -17, 36, 76, -61, -94, 21, 104, 4, 136, 15, -11, -94, 10, 17, -39, 51, 16, 15, 228, -72, -24, -104,
    -76, -4, 27, 33, -13, -34, 23, 102, 4, -130, 68, 82, -21, 48, 188, 91, -10, 194, 113, -58, 84, 134, -12, 38, 122,
    -54, -25, 2, 12, -42, 23, -16, -39, -23, -280, 8, 3, 33, -59, 104, 44, -59, 51, 309, -80, -77, 73, -40, -8, -32, 81,
    24, 50, -110, -47, 188, 60, 4, -4, -13, 5, -57, -123, 154, -50, 5, -20, 38, 16, 28, -67, 15, -85, 94, 39, 60, 24, 5,
    -23, 60, 79, 25, 43, -54, 86, -97, 77, 13, 36, 133, 147, -107, 77, 37, 60, 164, -2041, 952, -1827, -1891, 4083,
    -2159
)).
