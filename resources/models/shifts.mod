set Person;
param nights;
param most integer, >= 0, <= nights;
param needed{1..nights};
param minds{Person, 1..nights};
var works{Person, 1..nights} binary;

minimize grumbling:
  sum{p in Person, n in 1..nights} minds[p,n] * works[p,n];
s.t. cover{n in 1..nights}:
  sum{p in Person} works[p,n] = needed[n];
s.t. load{p in Person}:
  sum{n in 1..nights} works[p,n] <= most;
s.t. rest{p in Person, n in 2..nights}:
  works[p,n-1] + works[p,n] <= 1;

data;
set Person := A B C;
param nights := 5;
param most := 2;
param needed := 1 1  2 1  3 2  4 1  5 1;
param minds : 1 2 3 4 5 :=
           A  0 3 1 4 2
           B  2 0 3 1 5
           C  1 2 0 3 1;
