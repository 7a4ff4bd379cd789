% A plural pronoun can take two antecedents together: "Ann phoned Bo. They went out." Strube and Hahn (1999,
% section 5.1) count these among the errors of the algorithms that they test.

#include "../filters/features.lp".

wants_a_group(Utterance, Mention) :- mention(Utterance, Mention), open(Mention), marks(Mention, number, pl).

% So may a pronoun that is plural in only some of its ways to agree, such as German "sie".
seeks_halves(Utterance, Mention) :- wants_a_group(Utterance, Mention).
seeks_halves(Utterance, Mention) :- mention(Utterance, Mention), open(Mention), may_mark(Mention, Way, number, pl).

% Each half is one of the first four in the previous Cf, or else an argument to the pronoun's left.
half_at(Mention, Entity, Rank) :-
    seeks_halves(Utterance, Mention), previous(Before, Utterance), cf(Before, Entity, Rank), Rank <= 4.
half_at(Mention, Entity, 4 + Position) :-
    seeks_halves(Utterance, Mention), pair(Other, Mention), argument(Other, _), refers(Other, Entity),
    position(Other, Position).

% It counts where it is first met. It must be singular, and neither a participant nor a group.
may_be_half(Mention, Entity, Place) :-
    half_at(Mention, Entity, Place), Place <= Other : half_at(Mention, Entity, Other);
    mention(Utterance, Mention), known(Utterance, Entity, number, sg), not participant(Utterance, Entity),
    not has_member(Entity, _, _), #false : Entity = group(_, _).

% Two people make a likely pair. Any other two are a last resort, and only from the previous Cf.
is_a_person(Mention, Entity) :-
    may_be_half(Mention, Entity, Place), mention(Utterance, Mention), known(Utterance, Entity, Feature, Value),
    shows_a_person(Feature, Value), not known(Utterance, Entity, sort, thing).

% Pairs are tried in the order of their first half, and then of their second.
split_pair(Mention, One, Other, two_people, 250 * First + Second) :-
    may_be_half(Mention, One, First), may_be_half(Mention, Other, Second), First < Second, One != Other,
    is_a_person(Mention, One), is_a_person(Mention, Other).
split_pair(Mention, One, Other, two_entities, 250 * First + Second) :-
    may_be_half(Mention, One, First), may_be_half(Mention, Other, Second), First < Second, One != Other, Second <= 4.

% The pronoun finds the group of the two, which solving/group-names.lp puts together and names.
to_put_together(Utterance, One, Other) :- split_pair(Mention, One, Other, Source, Place), mention(Utterance, Mention).
forms_group(Mention, Group) :-
    split_pair(Mention, One, Other, Source, Place), mention(Utterance, Mention),
    put_together(Utterance, One, Other, Group).
finds(Mention, Entity, Source, Place) :-
    split_pair(Mention, One, Other, Source, Place), mention(Utterance, Mention),
    put_together(Utterance, One, Other, Group), goes_by_name(Utterance, Group, Entity).

% A real plural in the previous Cf, or in the utterance so far, comes first.
source_order(two_people, 3; two_entities, 7).

% In words.
label(two_people, "the pairs of people just mentioned"; two_entities, "the pairs in the previous Cf").
