% The best order of a text's utterances, for `centering coherence order`.
% A model's score is a sum of terms. Each term has exactly one outcome in any order, and
% loss(Term, Outcome, Loss) says how far that outcome falls short of the term's best.

#defined item/1.       % (Utterance), counted from 0. The places are counted alike.
#defined loss/3.
#defined next_loss/3.  % (Term, Loss, Greater): the term's distinct losses, in order
#defined twins/2.      % two utterances that the model cannot tell apart

% Each utterance has one place, and each place one utterance.
1 { at(Utterance, Place) : item(Place) } 1 :- item(Utterance).
:- item(Place), not 1 { at(Utterance, Place) : item(Utterance) } 1.

% Swapping twins changes nothing, so only one of their two orders is tried.
:- twins(A, B), at(A, Here), at(B, There), There < Here.

% -1 stands before the first utterance and after the last.
stands(Utterance, Place) :- at(Utterance, Place).
stands(-1, (-1; Size)) :- Size = #count { Place : item(Place) }.
follows(Next, Utterance) :- stands(Utterance, Place), stands(Next, Place + 1).

% The terms: where an utterance is, how far apart two are, and which neighbours one has.
outcome(place(Utterance), Place) :- at(Utterance, Place).
outcome(gap(A, B), There - Here) :- next_loss(gap(A, B), 0, _), at(A, Here), at(B, There).
outcome(neighbours(B), (A, C)) :- loss(neighbours(B), (A, C), _), follows(B, A), follows(C, B).

% A loss is paid step by step, so that it starts to count as soon as the better outcomes are ruled out.
at_most(Term, Loss) :- outcome(Term, Outcome), loss(Term, Outcome, Loss).
at_most(Term, Greater) :- at_most(Term, Loss), next_loss(Term, Loss, Greater).
#minimize { Greater - Loss, Term, Loss : next_loss(Term, Loss, Greater), not at_most(Term, Loss); 0 }.

% Fill the places from the left.
#heuristic at(Utterance, Place) : item(Utterance), item(Place). [1000 - Place, true]

#show at/2.
