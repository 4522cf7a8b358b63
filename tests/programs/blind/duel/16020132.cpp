#include <iostream>
#include <fstream>
#include <vector>
using namespace std;
int main()
{
    ifstream infile("in.txt");
    int n;
    infile >> n;
    vector<int> X(4), Z(4);
    for (int i = 0; i < 2; i++) {
        char c;
        infile >> c;
        for (int j = 0; j < 4; j++) {
            if (c == 'X') infile >> X[j];
            else infile >> Z[j];
        }
    }
    int vx = 1;   //小许的速度
    int vz = 2；  //朱留香的速度
    for (int i = 0; i < n; i++) {
        if (X[0] == Z[0] && X[3] > 0 && Z[3] > 0) {
            int ax = (X[1] + X[2]) * (X[3] + 10) / 200;
            int az = (Z[1] + 4 * Z[2]) * (Z[3] + 10) / 500;
            X[3] -= az; Z[3] -= ax;
        }
        if (X[3] > 0) X[0] += vx;
        if (Z[3] > 0) Z[0] += vz;
        if (X[0] > 19) X[0] = 38 - X[0], vx = -1;
        if (X[0] < 1) X[0] = 2 - X[0], vx = 1;
        if (Z[0] > 19) Z[0] = 38 - Z[0], vz = -2;
        if (Z[0] < 1) Z[0] = 2 - Z[0], vz = 2;
    }
    cout << "X " << X[0] << " " << X[3] << endl << "Z " << Z[0] << " " << Z[3] << endl;
    return 0;
}
