// A list in managed memory, from a class with its own new, and a managed variable.
#include <cstdio>
#include <cstring>
struct InManagedMemory {
    void *operator new(size_t size) {
        void *p;
        cudaMallocManaged(&p, size);
        return p;
    }
    void operator delete(void *p) {
        cudaFree(p);
    }
};
struct Node : InManagedMemory {
    char name[7];
    double key;
    Node *next;
};
__managed__ int visited = 100;
__device__ __managed__ double keys[2];
__host__ __device__ const Node *skip(const Node *node, int steps) {
    return steps ? skip(node->next, steps - 1) : node;
}
__global__ void visit(Node *list) {
    Node copy = *skip(list, threadIdx.x);
    atomicAdd(&visited, 1);
    atomicAdd(&keys[threadIdx.x % 2], copy.key);
    if (!copy.next)
        printf("%s is last\n", copy.name);
}
__global__ void rename_node(Node &node) {
    node.name[0] = 'N';
}
int main() {
    Node *list = NULL;
    for (int i = 0; i < 40; i++) {
        Node *node = new Node;
        snprintf(node->name, 7, "n%d", i);
        node->key = i;
        node->next = list;
        list = node;
    }
    visit<<<1, 40>>>(list);
    rename_node<<<1, 1>>>(*list);
    cudaDeviceSynchronize();
    printf("%d %g %g %s %g\n", visited, keys[0], keys[1], list->name, skip(list, 3)->key);
    while (list) {
        Node *next = list->next;
        delete list;
        list = next;
    }
}
