param w >= 0, <= 4, default 2;
set Vertex;
set Edge within Vertex cross Vertex;
var x{Vertex} binary;

minimize energy:
  sum{v in Vertex} x[v]
  + w * sum{(u,v) in Edge} (1 - x[u]) * (1 - x[v]);

data;
set Vertex := A B C D E F G H;
set Edge :=
  A B  A C  B C  B D  C E  D E
  D F  E G  F G  F H  G H  A D;
