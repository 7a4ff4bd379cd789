% What a speaker knows on coming to a mention: what has been said, and which pronoun would fit.

talked_of(Utterance, Entity) :- evoking(Utterance, Mention), refers(Mention, Entity).

% The entities to the mention's left, and those of the utterance before. A phrase around it is not finished yet.
just_said(Mention, Other, Entity) :-
    to_word(Utterance, Mention, Own), evoking(Utterance, Other), refers(Other, Entity),
    Other < Mention, not contains(Other, Mention).
said_last(Mention, Entity) :- to_word(Utterance, Mention, Own), talked_of(Utterance - 1, Entity).

same_to_the_left(Mention, Other) :- to_word(Utterance, Mention, Entity), just_said(Mention, Other, Entity).
said_again(Mention) :- same_to_the_left(Mention, Other).

% Only earlier mentions say what an entity is like: "she" would give its gender away.
at_hand(Mention, Entity) :- to_word(Utterance, Mention, Entity).
at_hand(Mention, Entity) :- just_said(Mention, Other, Entity).
at_hand(Mention, Entity) :- said_last(Mention, Entity).
shown_as(Mention, Entity, Feature, Value) :-
    at_hand(Mention, Entity), mention(Utterance, Mention), recalled(Utterance, Entity, is(Feature, Value)).
shown_as(Mention, Entity, Feature, Value) :- just_said(Mention, Other, Entity), marks(Other, Feature, Value).
referent_is(Mention, Feature, Value) :- to_word(Utterance, Mention, Entity), shown_as(Mention, Entity, Feature, Value).

% The pronoun would show the number, and in the singular one gender.
% Someone who has been "he" or "she" stays so, even after "a painter and poet" has looked plural.
he_or_she(Mention) :- natural_gender, referent_is(Mention, number, sg), referent_is(Mention, gender, (masc; fem)).
plural_referent(Mention) :- referent_is(Mention, number, pl), not he_or_she(Mention).
singular_referent(Mention) :- to_word(Utterance, Mention, Entity), not plural_referent(Mention).
would_mark(Mention, number, pl) :- plural_referent(Mention).
would_mark(Mention, number, sg) :- singular_referent(Mention).
has_gender(Mention, Gender) :- singular_referent(Mention), referent_is(Mention, gender, Gender), Gender != com.
would_mark(Mention, gender, Gender) :- has_gender(Mention, Gender), Gender <= Other : has_gender(Mention, Other).

% Where gender is natural, it also tells a person, "he" or "she", from a thing, "it".
sort_shown(Mention, person, com) :- natural_gender, singular_referent(Mention), referent_is(Mention, sort, person).
sort_shown(Mention, thing, neut) :-
    natural_gender, singular_referent(Mention), referent_is(Mention, sort, thing),
    not referent_is(Mention, sort, person).
would_mark(Mention, sort, Sort) :- sort_shown(Mention, Sort, Gender).
would_mark(Mention, gender, Gender) :- sort_shown(Mention, Sort, Gender), not has_gender(Mention, _).

% A competitor is another entity that this pronoun would fit. Common gender is either sex.
may_pass_as(Mention, Entity, Feature, Value) :- shown_as(Mention, Entity, Feature, Value).
may_pass_as(Mention, Entity, gender, com) :- shown_as(Mention, Entity, gender, (masc; fem)).
may_pass_as(Mention, Entity, gender, (masc; fem)) :-
    shown_as(Mention, Entity, gender, com), not shown_as(Mention, Entity, gender, masc),
    not shown_as(Mention, Entity, gender, fem).
told_apart(Mention, Entity) :-
    would_mark(Mention, Feature, Value), shown_as(Mention, Entity, Feature, Actual),
    not may_pass_as(Mention, Entity, Feature, Value).
competitor(Mention, Other) :-
    to_word(Utterance, Mention, Entity), at_hand(Mention, Other), Other != Entity, not told_apart(Mention, Other).

% A rule that derives try_pronoun(Mention) has the theory read the utterance with that pronoun in it.
% The pronoun is understood if every best reading takes it for the entity that is meant.
#defined try_pronoun/1.
misheard_as(Mention, Other) :- heard_as(Mention, Other), refers(Mention, Entity), Other != Entity.
understood(Mention) :- heard_as(Mention, Entity), refers(Mention, Entity), not misheard_as(Mention, _).
