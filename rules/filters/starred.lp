% A pronoun whose referent is annotated faces the filters too, as in a starred example: *He likes him, both Bo.
% What the annotation alone breaks is the same in every candidate. So it is shown, but counts against none.

% Contra-indexing compares it with the other mentions.
starred_violation(Utterance, contra_index, (Left, Right)) :-
    pair(Left, Right), mention(Utterance, Left), named_pronoun(Either), mention(Utterance, Either),
    not not_yet_known(Left), not not_yet_known(Right).

% A reflexive must be bound. The fault is the annotation's only if all that may bind it are annotated too.
starred_violation(Utterance, contra_index, (Reflexive, unbound)) :-
    mention(Utterance, Reflexive), named_pronoun(Reflexive), may_bind(_, Reflexive),
    not not_yet_known(Binder) : may_bind(Binder, Reflexive).
needs_binding(Reflexive) :-
    starred_violation(Utterance, contra_index, (Reflexive, unbound)), mention(Utterance, Reflexive).

% It must agree with what earlier utterances, and the nouns of this one, say of its referent.
starred_violation(Utterance, agreement, Pronoun) :- mention(Utterance, Pronoun), named_pronoun(Pronoun).
clash(Pronoun, Feature, Value, Actual) :-
    marks(Pronoun, Feature, Value), Feature != sort, not passes_for(Pronoun, Value),
    said_elsewhere(Pronoun, Feature, Actual), not said_elsewhere(Pronoun, Feature, Value).
passes_for(Pronoun, (masc; fem)) :-
    said_elsewhere(Pronoun, gender, com),
    not said_elsewhere(Pronoun, gender, masc), not said_elsewhere(Pronoun, gender, fem).
passes_for(Pronoun, com) :- marks(Pronoun, gender, com), said_elsewhere(Pronoun, gender, (masc; fem)).

said_elsewhere(Pronoun, Feature, Value) :-
    named_pronoun(Pronoun), mention(Utterance, Pronoun), given(Pronoun, Entity),
    recalled(Utterance, Entity, is(Feature, Value)).
said_elsewhere(Pronoun, Feature, Value) :-
    named_pronoun(Pronoun), mention(Utterance, Pronoun), given(Pronoun, Entity),
    mention(Utterance, Noun), given(Noun, Entity), not named_pronoun(Noun), marks(Noun, Feature, Value).
