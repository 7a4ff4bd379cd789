% An entity collects genders, numbers and sorts from its mentions. A later pronoun may match any of them.

% Known of an entity: what earlier utterances said, and what this one's given mentions say.
known(Utterance, Entity, Feature, Value) :- recalled(Utterance, Entity, is(Feature, Value)).
known(Utterance, Entity, Feature, Value) :-
    mention(Utterance, Mention), given(Mention, Entity), marks(Mention, Feature, Value).

shows_a_person(gender, (masc; fem; com); sort, person).

% Open mentions are checked, and so is any pronoun with several ways to agree, such as German "sie".
checked(Mention) :- open(Mention).
checked(Mention) :- may_mark(Mention, _, _, _).

% A mention meets what is known of its referent, and what pronouns to its left have just added.
meets(Mention, Feature, Value) :-
    checked(Mention), mention(Utterance, Mention),
    refers(Mention, Entity), known(Utterance, Entity, Feature, Value).
meets(Mention, Feature, Value) :- corefer(Left, Mention), open(Mention), gives(Left, Feature, Value).

% Common gender is one sex that is not known. It passes for either until a mention settles which.
passes_for(Mention, (masc; fem)) :-
    meets(Mention, gender, com), not meets(Mention, gender, masc), not meets(Mention, gender, fem).
passes_for(Mention, com) :- marks(Mention, gender, com), meets(Mention, gender, (masc; fem)).
passes_for(Mention, com) :- may_mark(Mention, _, gender, com), meets(Mention, gender, (masc; fem)).

% A way to agree fits unless the referent has other values for one of its features.
misfit(Mention, Way) :-
    may_mark(Mention, Way, Feature, Value), meets(Mention, Feature, _),
    not meets(Mention, Feature, Value), not passes_for(Mention, Value).
fits(Mention, Way) :- may_mark(Mention, Way, _, _), not misfit(Mention, Way).

% A mention gives its referent its own features: those of the ways that fit, if any does.
gives(Mention, Feature, Value) :- marks(Mention, Feature, Value).
gives(Mention, Feature, Value) :- may_mark(Mention, Way, Feature, Value), fits(Mention, Way).
gives(Mention, Feature, Value) :- may_mark(Mention, _, Feature, Value), not fits(Mention, _).

remember(Utterance, Entity, is(Feature, Value)) :-
    mention(Utterance, Mention), refers(Mention, Entity), gives(Mention, Feature, Value).
