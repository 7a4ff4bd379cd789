% Center instantiation (Walker, Iida and Cote 1994): a wa phrase makes its entity the Cb at once, even in
% a segment's first utterance. A plain subject does not.

cb(Utterance, Entity) :-
    mention(Utterance, Mention), tagged(Mention, topic), refers(Mention, Entity), cp(Utterance, Entity),
    not previous(_, Utterance).

% In words.
message(Utterance, cb, "a topic is the Cb even where a segment starts") :-
    cb(Utterance, _), not previous(_, Utterance).
