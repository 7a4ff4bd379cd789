% A functional anaphor finds its antecedent as a pronoun does (Strube and Hahn 1999): it takes the highest element
% of the previous Cf that fits. What must fit is knowledge of the world, where a pronoun has agreement.

#defined part_of/2.   % (Kind, Kind): as in part_of(lid, vessel)
#defined is_a/2.      % (Kind, Kind): as in is_a(jar, vessel)
#defined known/4.

% It looks inside itself first, as in "the lid of a jar", and then down the previous Cf.
on_hand(Anaphor, Entity, (inside, Position)) :-
    open_bridge(Anaphor, N), contains(Anaphor, Inner), refers(Inner, Entity), position(Inner, Position).
on_hand(Anaphor, Entity, (previous_cf, Rank)) :-
    open_bridge(Anaphor, N), mention(Utterance, Anaphor), previous(Before, Utterance), cf(Before, Entity, Rank).

% An entity is of the kind that its name or its sort says, and of every kind above those.
in_question(Anaphor, Entity) :- on_hand(Anaphor, Entity, Place).
in_question(Anaphor, Entity) :- open_bridge(Anaphor, N), refers(Anaphor, Entity).
of_kind(Anaphor, Entity, Entity) :- in_question(Anaphor, Entity).
of_kind(Anaphor, Entity, Sort) :-
    in_question(Anaphor, Entity), mention(Utterance, Anaphor), known(Utterance, Entity, sort, Sort).
of_kind(Anaphor, Entity, Wider) :- of_kind(Anaphor, Entity, Kind), is_a(Kind, Wider).

% A tag or a fact says what the anaphor can be part of. A part of a part is a part of the whole.
wants_whole(Anaphor, Whole) :- open_bridge(Anaphor, N), tag(Anaphor, part_of, Whole).
wants_whole(Anaphor, Whole) :- refers(Anaphor, Entity), of_kind(Anaphor, Entity, Kind), part_of(Kind, Whole).
wants_whole(Anaphor, Whole) :- wants_whole(Anaphor, Part), part_of(Part, Whole).

% Where nothing is known of that, anything fits, except the anaphor's own referent and what a not: tag rules out.
suits(Anaphor, Entity) :- of_kind(Anaphor, Entity, Whole), wants_whole(Anaphor, Whole).
suits(Anaphor, Entity) :- on_hand(Anaphor, Entity, Place), not wants_whole(Anaphor, _).
could_own(Anaphor, Entity, Place) :-
    on_hand(Anaphor, Entity, Place), suits(Anaphor, Entity), not refers(Anaphor, Entity), not excluded(Anaphor, Entity).

% The first that fits is the antecedent, just as if the tag had named it.
comes_late(Anaphor, Place) :- could_own(Anaphor, Entity, Place), could_own(Anaphor, Other, Sooner), Sooner < Place.
bridged_to(Anaphor, Entity) :- could_own(Anaphor, Entity, Place), not comes_late(Anaphor, Place).
bridge(Anaphor, Entity, N) :- open_bridge(Anaphor, N), bridged_to(Anaphor, Entity).

% In words.
in_doubt(Anaphor, "of:? finds nothing in the previous Cf that this can be part of",
         "Say what kind of thing its antecedent is, as in sort:vessel, or name it with of:NAME.") :-
    open_bridge(Anaphor, N), not bridged_to(Anaphor, _).
