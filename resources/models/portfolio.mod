param caution >= 0, <= 3, default 1;
param w >= 0, <= 30, default 12;
param k integer, >= 1, <= 6, default 3;
set Asset;
param gain{Asset};
param risk{Asset, Asset};
var x{Asset} binary;

minimize energy:
  - sum{a in Asset} gain[a] * x[a]
  + caution * sum{a in Asset, b in Asset} risk[a,b] * x[a] * x[b]
  + w * (sum{a in Asset} x[a] - k)^2;

data;
param : Asset : gain := A 9  B 8  C 6  D 5  E 4  F 3;
param risk :  A  B  C  D  E  F :=
          A   6  3  1  0 -1  0
          B   3  5  1  1  0  0
          C   1  1  3  1  0  0
          D   0  1  1  3  0  0
          E  -1  0  0  0  2  0
          F   0  0  0  0  0  1;
