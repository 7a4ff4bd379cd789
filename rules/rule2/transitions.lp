% Rule 2 (Brennan, Friedman and Pollard 1987): prefer the transition that ranks higher.
% With --search global the ranks add up over the discourse, which is Rule 2 on sequences
% (Grosz, Joshi and Weinstein 1995). transitions/table.lp has the ranks.

priority(rule2, 100).
cost(Utterance, rule2, Rank, Name) :- reported(Utterance, Name), transition_rank(Name, Rank).

% A transition with no rank of its own takes that of its cell in the table.
cost(Utterance, rule2, Rank, Name) :-
    reported(Utterance, Name), not transition_rank(Name, _), cell(Utterance, Cell), transition_rank(Cell, Rank).

% In words.
label(rule2, "Rule 2").
message(Utterance, rule2, ("gives {}", label(Name))) :- reported(Utterance, Name).
