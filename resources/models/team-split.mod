set Player;
param skill{Player};
var red{Player} binary;

minimize gap:
  (sum{p in Player} skill[p] * (2*red[p] - 1))^2;

data;
param : Player : skill :=
  A  13
  B   4
  C   9
  D  17
  E   6
  F  11
  G   8;
