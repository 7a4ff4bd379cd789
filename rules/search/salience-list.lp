% The S-list (Strube 1998): one list, kept up to date word by word. OLD comes before MED and MED before NEW.
% Within a class the later utterance comes first, and within an utterance the mention further left.
% A place is a number, smallest first: the thousands are the class, and the previous utterance adds 500.

% When an utterance ends, only its own entities stay on the list. A new segment starts with an empty list.
stays(Utterance, Entity, Class, Rank) :-
    best(Utterance, Entity, ((Class, Position), Mention, Offset)), cf(Utterance, Entity, Rank).
entry(Mention, Entity, 1000 * Class + 500 + Rank) :-
    open(Mention), mention(Utterance, Mention), previous(Before, Utterance), stays(Before, Entity, Class, Rank).

% Each mention joins the list as soon as it has been read.
entry(Mention, Entity, 1000 * Class + Position) :-
    open(Mention), pair(Other, Mention), not predicative(Other), not still_introducing(Mention, Other),
    refers(Other, Entity), salience(Other, (Class, Position)).

% Until its appositive or relative clause is over, it has the status that it came with.
#defined still_introducing/2.
entry(Mention, Entity, 1000 * Class + Position) :-
    open(Mention), pair(Other, Mention), still_introducing(Mention, Other),
    refers(Other, Entity), status(Other, Status), familiarity(Status, Class), position(Other, Position).

% An entity stands on the list once, at its best place. The speaker and the addressee are not on it.
moved_up(Mention, Entity, Place) :- entry(Mention, Entity, Place), entry(Mention, Entity, Better), Better < Place.
on_list(Mention, Entity, Place) :-
    entry(Mention, Entity, Place), not moved_up(Mention, Entity, Place),
    mention(Utterance, Mention), not participant(Utterance, Entity).

% The list holds five entities, and a pronoun searches nothing else.
filled(Mention, Place) :- on_list(Mention, Entity, Place).
too_low(Mention, Place) :- filled(Mention, Place), #count { Above : filled(Mention, Above), Above < Place } >= 5.
finds(Mention, Entity, s_list, Place) :- on_list(Mention, Entity, Place), not too_low(Mention, Place).

source_order(s_list, 1).

refuse("the S-list is ordered by information status, so ranking must be functional or functional-extended") :-
    setting(ranking, Ranking), Ranking != functional, Ranking != functional_extended.

% In words.
label(s_list, "the S-list").
