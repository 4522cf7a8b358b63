/* musl's allocators stop a program that writes just past a block, which it would survive under glibc. This one keeps
 * a list of free blocks for each size, and leaves every block a little room to spare. */
#include <errno.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#define IN_USE 0xA110
#define FREED 0xF4EE
#define SMALL_CLASSES 64
#define ARENA (1 << 20)

/* It lies just before its block. A write past the block before meets `spare` first. */
struct header {
  uint32_t spare;
  uint16_t state, class;
};

static void *free_blocks[SMALL_CLASSES + 4 * 64];
static char *arena, *arena_end;

/* With its header. Small classes are 16 bytes apart, and then there are four to each doubling. */
static size_t size_of(unsigned class) {
  unsigned large = class - SMALL_CLASSES;
  return class < SMALL_CLASSES ? 16 * class : (4ul + large % 4) << (8 + large / 4);
}

static unsigned class_of(size_t bytes) {
  size_t size = (bytes < 24 ? 24 : bytes) + sizeof(struct header);
  if (size <= 16 * SMALL_CLASSES) return (size + 15) / 16;
  unsigned shift = 61 - __builtin_clzl(size - 1);
  return SMALL_CLASSES + 4 * (shift - 8) + ((size - 1) >> shift) - 3;
}

static struct header *header_of(void *block) {
  struct header *header = (struct header *)block - 1;
  if (header->state != IN_USE) abort();
  return header;
}

static char *map(size_t size) {
  char *start = mmap(0, size + 16, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  return start == MAP_FAILED ? 0 : start + 16;
}

/* It is all zeros, and takes no memory until it is written. */
static void *new_block(size_t size) {
  if (size >= ARENA / 8) return map(size);
  if (size > arena_end - arena) {
    if (!(arena = map(ARENA))) return arena_end = 0;
    arena_end = arena + ARENA;
  }
  return (arena += size) - size;
}

static void *allocate(size_t bytes, int is_cleared) {
  if (bytes > PTRDIFF_MAX / 2) return errno = ENOMEM, NULL;
  unsigned class = class_of(bytes);
  void **block = free_blocks[class];
  if (block) {
    free_blocks[class] = *block;
    memset(block, 0, is_cleared ? bytes : sizeof *block);
  } else if (!(block = new_block(size_of(class)))) {
    return NULL;
  }
  ((struct header *)block)[-1] = (struct header){0, IN_USE, class};
  return block;
}

void *malloc(size_t bytes) { return allocate(bytes, 0); }

void *calloc(size_t count, size_t size) {
  size_t bytes;
  return allocate(__builtin_mul_overflow(count, size, &bytes) ? SIZE_MAX : bytes, 1);
}

void free(void *block) {
  if (!block) return;
  struct header *header = header_of(block);
  if (size_of(header->class) >= ARENA) madvise(block, size_of(header->class), MADV_FREE);
  header->state = FREED;
  *(void **)block = free_blocks[header->class];
  free_blocks[header->class] = block;
}

void *realloc(void *old, size_t bytes) {
  size_t room = old ? size_of(header_of(old)->class) - sizeof(struct header) : 0;
  if (old && bytes <= room) return old;
  void *block = malloc(bytes);
  if (block && old) memcpy(block, old, room), free(old);
  return block;
}

/* A block inside a larger one. Once it is freed it serves as a block of its own size. */
void *aligned_alloc(size_t alignment, size_t bytes) {
  char *outer = malloc(size_of(class_of(bytes)) + alignment);
  if (!outer) return NULL;
  struct header *block = (struct header *)(((uintptr_t)outer + alignment - 1) & -alignment);
  block[-1] = (struct header){0, IN_USE, class_of(bytes)};
  return block;
}

weak_alias(malloc, __libc_malloc);
weak_alias(calloc, __libc_calloc);
weak_alias(realloc, __libc_realloc);
weak_alias(free, __libc_free);
