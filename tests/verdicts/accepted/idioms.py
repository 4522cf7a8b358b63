import io, mmap, os, random, resource, sys, threading, time
from array import array


def main():
    text = io.BytesIO(os.read(0, os.fstat(0).st_size)).readline()
    assert mmap.mmap(0, 0, access=mmap.ACCESS_READ)[:1] == b"2" and resource.getrlimit(resource.RLIMIT_STACK)
    numbers = array("l", [int(word) << 40 for word in text.split()])
    random.shuffle(numbers)
    time.sleep(0.01)
    os.write(1, b"%d\n" % (min(sys.maxsize, sum(numbers)) >> 40))


threading.stack_size(1 << 27)
thread = threading.Thread(target=main)
thread.start()
thread.join()
