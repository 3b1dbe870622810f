// This stands for <iostream.h> and its kin. It gives only the names that they had,
// so that a program may still have a max or a count of its own.
#include <iostream>
#include <iomanip>
#include <fstream>
#ifdef OLD_HEADERS_OPEN_STD
using namespace std;
#else
using std::cin; using std::cout; using std::cerr; using std::endl; using std::flush;
using std::ios; using std::istream; using std::ostream; using std::ifstream; using std::ofstream; using std::fstream;
using std::setw; using std::setfill; using std::setprecision; using std::setiosflags; using std::resetiosflags;
#endif
