#pragma once

#include <algorithm>
#include <chrono>
#include <concepts>
#include <coroutine>
#include <cstddef>
#include <exception>
#include <memory_resource>
#include <new>
#include <optional>
#include <type_traits>
#include <utility>

#include <fsm/detail/compiler.hpp>
#include <fsm/duration.hpp>
#include <fsm/error.hpp>

// States written as coroutines.

namespace fsm {

/// Where coroutine frames come from. The caller owns it, and it must outlive its machines.
/// Any other `std::pmr::memory_resource` will do as well.
class FramePool : public std::pmr::unsynchronized_pool_resource {
public:
    /// The standard pool's own limit is as low as 4 KB, and it goes to the heap for anything larger.
    static constexpr std::size_t largest_frame = std::size_t{1} << 22;

    FramePool() : FramePool{std::pmr::get_default_resource()} {}
    explicit FramePool(std::pmr::memory_resource* upstream)
        : unsynchronized_pool_resource{
              {.max_blocks_per_chunk = 0, .largest_required_pool_block = largest_frame}, upstream} {}
    using unsynchronized_pool_resource::unsynchronized_pool_resource;
};

namespace detail {

/// What a suspended coroutine waits for. Shared by a state's task and the tasks that it awaits.
struct Wait {
    /// How long the state has been active, if its machine counts durations.
    using Time = std::optional<Duration>;

    std::coroutine_handle<> innermost;
    int ticks = 0;
    bool (*condition)(void*) = nullptr;
    void* condition_data = nullptr;
    Time now;
    Duration deadline{};  ///< The next wait for a duration counts from here, so that no time is lost.
    bool for_deadline = false;
    bool handed_over = false;  ///< A task has called another or returned to one, which goes on at once.

    /// Lets one tick pass, and says whether the wait is over.
    [[nodiscard]] bool tick(Time time) {
        if (for_deadline) return time >= deadline;
        return condition != nullptr ? condition(condition_data) : --ticks <= 0;
    }

    void hand_over(std::coroutine_handle<> next) {
        innermost = next;
        handed_over = true;
    }

    /// A loop, since symmetric transfer grows the stack wherever the compiler makes no tail call of it.
    void resume(Time time) {
        now = time;
        if (!for_deadline) deadline = time.value_or(Duration{});
        do {
            ticks = 0;
            condition = nullptr;
            for_deadline = handed_over = false;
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

/// The base of `Self` through which a coroutine finds its frame pool. A task that several charts share takes
/// this in place of any one chart's `Self&`.
class TaskHost {
    friend struct detail::PromiseBase;

protected:
    std::pmr::memory_resource* frames_ = nullptr;
};

/// What a coroutine state returns. One task may `co_await` another, which then runs as part of it.
/// Each takes the chart's `Self&` among its parameters.
class [[nodiscard]] Task {
public:
    Task() = default;
    Task(std::coroutine_handle<> frame, detail::Links& links) : frame_{frame}, links_{&links} {}
    Task(Task&& other) noexcept : frame_{std::exchange(other.frame_, {})}, links_{other.links_} {}
    Task& operator=(Task&& other) noexcept {
        const Task old{std::move(*this)};
        frame_ = std::exchange(other.frame_, {});
        links_ = other.links_;
        return *this;
    }
    ~Task() {
        if (frame_) frame_.destroy();
    }

    [[nodiscard]] std::coroutine_handle<> frame() const { return frame_; }

    /// Makes this the task that the wait resumes next.
    void run_under(detail::Wait& wait) const {
        links_->wait = &wait;
        wait.hand_over(frame_);
    }

    [[nodiscard]] static bool await_ready() { return false; }
    template <class Promise>
    void await_suspend(std::coroutine_handle<Promise> caller) const {
        links_->caller = caller;
        run_under(*caller.promise().wait);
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

    /// The task that awaits this one may catch it. With none, the machine throws it. Were it thrown from
    /// here, Clang 16 would destroy the task's locals twice.
    void unhandled_exception() { thrown = std::current_exception(); }

    template <class First, class... Rest>
    static std::pmr::memory_resource& find_pool(First& first, Rest&... rest) {
        if constexpr (std::is_convertible_v<First&, TaskHost&>) {
            return *static_cast<TaskHost&>(first).frames_;
        } else {
            static_assert(sizeof...(Rest) > 0, "fsm: a coroutine must take the chart's Self& as a parameter");
            return find_pool(rest...);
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
    Promise() : PromiseBase{} {}  // Or it would be an aggregate, made from the coroutine's arguments.

    Task get_return_object() { return {std::coroutine_handle<Promise>::from_promise(*this), *this}; }

    static void* operator new(std::size_t size, Parameter&... parameter) {
        return allocate(size, find_pool(parameter...));
    }
    // For a lambda, whose closure Clang leaves out. GCC takes a template for a mismatch with `delete`.
    static void* operator new(std::size_t size, auto&... parameter) {
        return allocate(size, find_pool(parameter...));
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

struct DurationAwaiter {
    Duration length;

    [[nodiscard]] static bool await_ready() { return false; }
    template <class Promise>
    [[nodiscard]] bool await_suspend(std::coroutine_handle<Promise> frame) const {
        Wait& wait = *frame.promise().wait;
        if (!wait.now)
            fail("fsm: a coroutine that waits for a duration needs fsm::Durations in the chart's type");
        wait.deadline = std::min(wait.deadline + length, max_duration);
        wait.for_deadline = wait.deadline > wait.now;
        return wait.for_deadline;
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

template <std::floating_point Fraction>
detail::TicksAwaiter ticks(Fraction /*count*/) {
    static_assert(sizeof(Fraction) == 0, "fsm: ticks are whole numbers; for seconds, use fsm::wait");
    return {};
}

[[nodiscard]] inline detail::TicksAwaiter next_tick() { return {1}; }

/// `co_await fsm::wait(250ms)` goes on in the first update by which that time has passed.
template <class Count, class Unit>
[[nodiscard]] detail::DurationAwaiter wait(std::chrono::duration<Count, Unit> length) {
    return {to_duration(length)};
}

/// `co_await fsm::until(condition)` goes on at once if it holds, or else in the first update where it does.
template <class Condition>
[[nodiscard]] detail::UntilAwaiter<std::decay_t<Condition>> until(Condition&& condition) {
    constexpr bool is_temporary_lambda =
        !std::is_reference_v<Condition> && !std::is_move_assignable_v<Condition>;
    static_assert(!detail::destroys_awaited_captures_twice || !is_temporary_lambda ||
                      std::is_trivially_destructible_v<Condition>,
                  "fsm: GCC 12 would destroy this lambda's captures twice; give the lambda a name before the "
                  "co_await, or capture by reference");
    return {std::forward<Condition>(condition)};
}

}  // namespace fsm

template <class... Parameter>
struct std::coroutine_traits<fsm::Task, Parameter...> {
    using promise_type = fsm::detail::Promise<std::remove_reference_t<Parameter>...>;
};
