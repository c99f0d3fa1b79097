#pragma once

#include <coroutine>
#include <cstddef>
#include <exception>
#include <memory_resource>
#include <new>
#include <type_traits>
#include <utility>

// States written as coroutines.

namespace fsm {

/// Where coroutine frames come from. The caller owns it, and it must outlive its machines.
/// Any other `std::pmr::memory_resource` will do as well.
using FramePool = std::pmr::unsynchronized_pool_resource;

namespace detail {

/// What a suspended coroutine waits for. Shared by a state's task and the tasks that it awaits.
struct Wait {
    std::pmr::memory_resource* pool = nullptr;
    std::coroutine_handle<> innermost;
    int ticks = 0;
    bool (*condition)(void*) = nullptr;
    void* condition_data = nullptr;
    bool handed_over = false;  ///< A task has called another or returned to one, which goes on at once.

    /// Lets one tick pass, and says whether the wait is over.
    [[nodiscard]] bool tick() { return condition != nullptr ? condition(condition_data) : --ticks <= 0; }

    void hand_over(std::coroutine_handle<> next) {
        innermost = next;
        handed_over = true;
    }

    /// A loop, since symmetric transfer grows the stack wherever the compiler makes no tail call of it.
    void resume() {
        do {
            *this = {pool, innermost};
            innermost.resume();
        } while (handed_over);
    }
};

/// How a task is tied to its machine, and to the task that awaits it.
struct Links {
    Wait* wait = nullptr;
    std::coroutine_handle<> caller;
    std::exception_ptr thrown;
};

struct PromiseBase;

}  // namespace detail

/// The base of `Self` through which a coroutine finds its machine. A task that several charts share takes
/// this in place of any one chart's `Self&`.
class TaskHost {
    friend struct detail::PromiseBase;

protected:
    detail::Wait wait_;
};

/// What a coroutine state returns. One task may `co_await` another, which then runs as part of it.
/// Each takes the chart's `Self&` among its parameters.
class [[nodiscard]] Task {
public:
    Task() = default;
    Task(std::coroutine_handle<> frame, detail::Links& links) : frame_{frame}, links_{&links} {}
    Task(Task&& other) noexcept : frame_{std::exchange(other.frame_, {})}, links_{other.links_} {}
    Task& operator=(Task other) noexcept {
        std::swap(frame_, other.frame_);
        std::swap(links_, other.links_);
        return *this;
    }
    ~Task() {
        if (frame_) frame_.destroy();
    }

    [[nodiscard]] std::coroutine_handle<> frame() const { return frame_; }

    [[nodiscard]] static bool await_ready() { return false; }
    void await_suspend(std::coroutine_handle<> caller) const {
        links_->caller = caller;
        links_->wait->hand_over(frame_);
    }
    void await_resume() const {
        if (links_->thrown) std::rethrow_exception(links_->thrown);
    }

private:
    std::coroutine_handle<> frame_;
    detail::Links* links_ = nullptr;
};

namespace detail {

struct PromiseBase : Links {
    static std::suspend_always initial_suspend() { return {}; }
    [[nodiscard]] std::suspend_always final_suspend() const noexcept {
        if (caller) wait->hand_over(caller);
        return {};
    }
    static void return_void() {}

    /// The task that awaits this one may catch it. With none, it leaves through the machine's call.
    void unhandled_exception() {
#if defined(__cpp_exceptions)
        if (!caller) throw;
        thrown = std::current_exception();
#endif
    }

    template <class First, class... Rest>
    static Wait& find_wait(First& first, Rest&... rest) {
        if constexpr (std::is_convertible_v<First&, TaskHost&>) {
            return static_cast<TaskHost&>(first).wait_;
        } else {
            static_assert(sizeof...(Rest) > 0, "fsm: a coroutine must take the chart's Self& as a parameter");
            return find_wait(rest...);
        }
    }

    // Each frame follows a header that says which pool it came from and how large it is.
    struct alignas(std::max_align_t) Header {
        std::pmr::memory_resource* pool;
        std::size_t size;
    };

    static void* allocate(std::size_t frame_size, std::pmr::memory_resource& pool) {
        const std::size_t size = sizeof(Header) + frame_size;
        return new (pool.allocate(size)) Header{&pool, size} + 1;
    }

    static void release(void* frame) {
        Header* header = static_cast<Header*>(frame) - 1;
        header->pool->deallocate(header, header->size);
    }
};

template <class... Parameter>
struct Promise : PromiseBase {
    explicit Promise(auto&... parameter) : PromiseBase{{&find_wait(parameter...), {}, {}}} {}

    Task get_return_object() { return {std::coroutine_handle<Promise>::from_promise(*this), *this}; }

    static void* operator new(std::size_t size, Parameter&... parameter) {
        return allocate(size, *find_wait(parameter...).pool);
    }
    // For a lambda, whose closure Clang leaves out. GCC takes a template for a mismatch with `delete`.
    static void* operator new(std::size_t size, auto&... parameter) {
        return allocate(size, *find_wait(parameter...).pool);
    }
    static void operator delete(void* frame) { release(frame); }
};

struct TicksAwaiter {
    int count;

    [[nodiscard]] bool await_ready() const { return count <= 0; }
    template <class Promise>
    void await_suspend(std::coroutine_handle<Promise> frame) const {
        frame.promise().wait->ticks = count;
    }
    static void await_resume() {}
};

template <class Condition>
struct UntilAwaiter {
    Condition condition;

    [[nodiscard]] bool await_ready() { return static_cast<bool>(condition()); }
    template <class Promise>
    void await_suspend(std::coroutine_handle<Promise> frame) {
        Wait& wait = *frame.promise().wait;
        wait.condition = [](void* self) { return static_cast<UntilAwaiter*>(self)->await_ready(); };
        wait.condition_data = this;
    }
    static void await_resume() {}
};

}  // namespace detail

/// `co_await fsm::ticks(3)` goes on in the third update from now.
[[nodiscard]] inline detail::TicksAwaiter ticks(int count) { return {count}; }

[[nodiscard]] inline detail::TicksAwaiter next_tick() { return {1}; }

/// `co_await fsm::until(condition)` goes on at once if it holds, or else in the first update where it does.
template <class Condition>
[[nodiscard]] detail::UntilAwaiter<Condition> until(Condition condition) {
    return {std::move(condition)};
}

}  // namespace fsm

template <class... Parameter>
struct std::coroutine_traits<fsm::Task, Parameter...> {
    using promise_type = fsm::detail::Promise<std::remove_reference_t<Parameter>...>;
};
