% The Cf by thematic role, as Turan (1998) and Hoffman (1998) propose for Turkish.

#include "theta-roles.lp".

% The main clause comes before the clauses inside it; then the thematic role decides; then the position.
salience(Mention, (Depth, Rank, Position)) :-
    depth(Mention, Depth), theta(Mention, Theta), theta_rank(Theta, Rank), position(Mention, Position).

% The gaps leave room for roles of your own.
theta_rank(agent, 10; experiencer, 20; (theme; patient; stimulus), 30; (recipient; beneficiary), 40).
theta_rank((goal; source; instrument; location; oblique), 50; (time; manner; possessor; adjunct), 60).

% A role that has no rank comes last.
unranked(Mention) :- theta(Mention, Theta), not theta_rank(Theta, _).
salience(Mention, (Depth, #sup, Position)) :- unranked(Mention), depth(Mention, Depth), position(Mention, Position).

% In words.
message(cf, "ranked by clause depth, then thematic role, then position").
in_doubt(Mention, "this theta: role has no rank, so it comes last",
         "Check its spelling, or rank it in a rule file, as in theta_rank(path, 50).") :- unranked(Mention).
