% Poesio, Stevenson, Di Eugenio and Hitzeman (2004) name the cases in which a Cb is missing.
% For Rule 2 each keeps the rank of its cell in the table.

renamed(Utterance, establishment) :- previous(Before, Utterance), not cb(Before, _), cb(Utterance, _).
renamed(Utterance, zero) :- previous(Before, Utterance), cb(Before, _), not cb(Utterance, _).
renamed(Utterance, null) :- previous(Before, Utterance), not cb(Before, _), not cb(Utterance, _).

% In words.
label(zero, "a zero transition"; null, "a null transition").
label(establishment, "an establishment").
message(establishment, "the previous utterance had no Cb, and this one has one").
message(zero, "the previous utterance had a Cb, and this one has none").
message(null, "neither this utterance nor the previous one has a Cb").
message(Utterance, rule2, ("ranks as {}", label(Cell))) :- renamed(Utterance, establishment), cell(Utterance, Cell).
