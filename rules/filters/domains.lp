% What Lappin and Leass (1994, sections 2.1.1 and 2.1.3) ask of syntax beyond contra-index.lp, by their numbers.

plain_pronoun(Mention) :- open(Mention), form(Mention, (pron; zero)).
noun(Mention) :- form(Mention, (name; def; indef)), not role(Mention, poss), not predicative(Mention).
fills_slot(Mention, Clause) :-
    in_clause(Mention, Clause), role(Mention, (subj; obj; obj2; obl)), not predicative(Mention).

% A mention belongs to the smallest phrase around it in its clause, and otherwise to the clause itself.
inside(Inner, Outer) :- contains(Outer, Inner), in_clause(Outer, Clause), in_clause(Inner, Clause).
belongs_to(Inner, Outer) :- inside(Inner, Outer), not contains(Outer, Between) : inside(Inner, Between).
owner(Possessor, Phrase) :- belongs_to(Possessor, Phrase), role(Possessor, poss).

% 3. A pronoun in an adjunct differs from the arguments of the verb: "Ann sat beside her".
apart(Pronoun, Other, adjunct_domain) :-
    plain_pronoun(Pronoun), role(Pronoun, adj), not inside(Pronoun, _),
    in_clause(Pronoun, Clause), fills_slot(Other, Clause), not form(Other, refl).

% 4. An argument differs from the later nouns at or below its clause: "I told her that Ann had won".
apart(Pronoun, Noun, containing_clause) :-
    plain_pronoun(Pronoun), fills_slot(Pronoun, Clause), not role(Pronoun, subj), not inside(Pronoun, _),
    noun(Noun), not fills_slot(Noun, Clause), in_clause(Noun, Lower), at_or_below(Lower, Clause),
    position(Pronoun, Mine), position(Noun, Its), Mine < Its.
at_or_below(Clause, Clause) :- in_clause(Mention, Clause).
at_or_below(Clause, Parent) :-
    at_or_below(Clause, Between), subclause(Between, Parent, Kind), not coordinated_clause(Between).

% 5 and 6. A phrase's owner differs from a pronoun that belongs to it, and an owning pronoun from the nouns in it:
% "Ann's sketch of her", "her sketch of Ann".
apart(Pronoun, Possessor, phrase_domain) :-
    plain_pronoun(Pronoun), belongs_to(Pronoun, Phrase), not role(Pronoun, poss), owner(Possessor, Phrase).
apart(Pronoun, Noun, phrase_domain) :- plain_pronoun(Pronoun), owner(Pronoun, Phrase), inside(Noun, Phrase), noun(Noun).

violation(Utterance, syntax, (Pronoun, Other)) :-
    mention(Utterance, Pronoun), apart(Pronoun, Other, Why), refers(Pronoun, Entity), refers(Other, Entity).

% A reflexive in a phrase that has an owner is bound by that owner alone: "Bo's sketch of himself".
owner_binds(Possessor, Reflexive) :-
    form(Reflexive, refl), belongs_to(Reflexive, Phrase), owner(Possessor, Phrase), Possessor != Reflexive.
may_bind(Possessor, Reflexive) :- owner_binds(Possessor, Reflexive).
violation(Utterance, syntax, Reflexive) :-
    mention(Utterance, Reflexive), open(Reflexive), owner_binds(Possessor, Reflexive),
    refers(Reflexive, Entity), not refers(Possessor, Entity).

% In words.
label(syntax, "the syntactic filter").
label(adjunct_domain, "one is an argument and the other an adjunct of the same verb").
label(containing_clause, "the noun follows in the pronoun's clause").
label(phrase_domain, "one owns the phrase that holds the other").
message(Utterance, syntax, ("{} and {} cannot corefer, as {}", Pronoun, Other, label(Why))) :-
    violation(Utterance, syntax, (Pronoun, Other)), mention(Utterance, Pronoun), apart(Pronoun, Other, Why).
message(Utterance, syntax, ("{} must corefer with {}, which owns its phrase", Reflexive, Possessor)) :-
    violation(Utterance, syntax, Reflexive), mention(Utterance, Reflexive), owner_binds(Possessor, Reflexive).
