% Agreement with what has no features of its own: a group, a disjunction, and the parties to a quotation.

% A group is plural. Where plural pronouns show gender, one masculine member makes it masculine, as in French "ils".
meets(Mention, number, pl) :- may_mark(Mention, Way, number, pl), refers_to_member(Mention, Member, 1).
meets(Mention, gender, masc) :- member_gender(Mention, Member, masc), not member_gender(Mention, Member, fem).

% It is feminine if all its members are.
meets(Mention, gender, fem) :- member_gender(Mention, Member, fem), not mixed_group(Mention).
mixed_group(Mention) :- member_gender(Mention, Member, Gender), Gender != fem.
mixed_group(Mention) :-
    gendered_plural(Mention), refers_to_member(Mention, Member, N), not member_gender(Mention, Member, fem).

member_gender(Mention, Member, Gender) :-
    gendered_plural(Mention), mention(Utterance, Mention), refers_to_member(Mention, Member, N),
    known(Utterance, Member, gender, Gender).
gendered_plural(Mention) :- open(Mention), marks(Mention, number, pl), marks(Mention, gender, (masc; fem)).
gendered_plural(Mention) :- may_mark(Mention, Way, number, pl), may_mark(Mention, Way, gender, (masc; fem)).

% The members are remembered with the group, so that what is known of them stays at hand for as long as it does.
remember(Utterance, Group, includes(Member)) :-
    gendered_group(Mention), mention(Utterance, Mention), given(Mention, Group), has_member(Group, Member, N).

% "Cy or Bo" is one of the two. It has their values of any feature that is known of both.
disjunct_has(Mention, Feature, Value) :- disjunct_of(Mention, Whole), marks(Mention, Feature, Value).
disjunct_has(Mention, Feature, Value) :-
    disjunct_of(Mention, Whole), mention(Utterance, Mention), given(Mention, Entity),
    recalled(Utterance, Entity, is(Feature, Value)).
inherits(Whole, Feature, Value) :-
    disjunct_of(Mention, Whole), disjunct_has(Mention, Feature, Value), not marks(Whole, Feature, _),
    disjunct_has(Other, Feature, _) : disjunct_of(Other, Whole).
gives(Whole, Feature, Value) :- inherits(Whole, Feature, Value).
known(Utterance, Entity, Feature, Value) :-
    inherits(Whole, Feature, Value), mention(Utterance, Whole), given(Whole, Entity).

% The narrator may call the speaker of a quotation "she", but the quotation itself may not.
quotes_itself(Mention, Entity) :- quoted_party(Mention, Entity), refers(Mention, Entity).
violation(Utterance, agreement, Mention) :- mention(Utterance, Mention), quotes_itself(Mention, Entity).

% In words.
message(Utterance, agreement, ("{} is of the third person, but {} speaks or is spoken to", Mention, Entity)) :-
    mention(Utterance, Mention), quotes_itself(Mention, Entity).
