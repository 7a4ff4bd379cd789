renamed(U, handover) :- previous(Before, U), cb(Before, Old), cb(U, New), New != Old, cp(Before, New), cp(U, New).
transition_rank(handover, 15).
label(handover, "a handover").
message(handover, "the previous Cp takes over as Cb and Cp").
