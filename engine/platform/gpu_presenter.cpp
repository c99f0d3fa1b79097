#include <algorithm>
#include <array>
#include <memory>
#include <string_view>
#include <utility>

#include "engine/platform/presenter.hpp"
#include "engine/platform/sdl.hpp"

namespace platform {
namespace {

using Renderer = Owned<SDL_Renderer, SDL_DestroyRenderer>;
using Texture = Owned<SDL_Texture, SDL_DestroyTexture>;

/// Enlarges by the next whole number with hard edges, and then smoothly down to size.
class GpuPresenter : public Presenter {
public:
    explicit GpuPresenter(Renderer renderer) : renderer_{std::move(renderer)} {}

    [[nodiscard]] gfx::Point surface_size() override {
        gfx::Point size{};
        SDL_GetRendererOutputSize(renderer_.get(), &size.x, &size.y);
        return size;
    }

    void present(const gfx::Image& canvas, gfx::Rect place) override {
        const gfx::Point size = canvas.size();
        const int factor = std::max(1, (place.width + size.x - 1) / size.x);
        if (std::exchange(factor_, factor) != factor) {
            small_ = make_texture(size, SDL_TEXTUREACCESS_STREAMING, SDL_ScaleModeNearest);
            made_or_throw(small_.get());
            large_ = make_texture(size * factor, SDL_TEXTUREACCESS_TARGET, SDL_ScaleModeLinear);
        }
        SDL_UpdateTexture(small_.get(), nullptr, canvas.pixels().data(), size.x * 4);
        // A GPU may refuse so large a texture. At such a size, nobody sees that the pixels are uneven.
        const bool in_two_steps = large_ && place.width != size.x * factor;
        if (in_two_steps) {
            SDL_SetRenderTarget(renderer_.get(), large_.get());
            SDL_RenderCopy(renderer_.get(), small_.get(), nullptr, nullptr);
            SDL_SetRenderTarget(renderer_.get(), nullptr);
        }
        const SDL_Rect target{place.x, place.y, place.width, place.height};
        SDL_SetRenderDrawColor(renderer_.get(), 0, 0, 0, SDL_ALPHA_OPAQUE);
        SDL_RenderClear(renderer_.get());
        SDL_RenderCopy(renderer_.get(), (in_two_steps ? large_ : small_).get(), nullptr, &target);
        SDL_RenderPresent(renderer_.get());
    }

    [[nodiscard]] bool is_on_gpu() const override { return true; }
    void set_vsync(bool vsync) override { SDL_RenderSetVSync(renderer_.get(), vsync ? 1 : 0); }
    void forget_textures() override { factor_ = 0; }

private:
    [[nodiscard]] Texture make_texture(gfx::Point size, SDL_TextureAccess access, SDL_ScaleMode mode) const {
        Texture texture{SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_XRGB8888, access, size.x, size.y)};
        if (texture) SDL_SetTextureScaleMode(texture.get(), mode);
        return texture;
    }

    Renderer renderer_;
    Texture small_;
    Texture large_;
    int factor_ = 0;  ///< The enlargement that the textures were made for.
};

/// Mesa's software renderers are llvmpipe and softpipe.
bool opengl_is_emulated() {
    constexpr unsigned gl_renderer = 0x1F01;
    const auto get_string = reinterpret_cast<const char* (*)(unsigned)>(SDL_GL_GetProcAddress("glGetString"));
    const char* name = get_string != nullptr ? get_string(gl_renderer) : nullptr;
    return name != nullptr && std::string_view{name}.find("pipe") != std::string_view::npos;
}

/// An X server offers its GPU through one of these extensions. Xlib is loaded as SDL loads it, so that the
/// game does not need it on other displays.
bool x_server_may_have_gpu() {
    const Owned<void, SDL_UnloadObject> xlib{SDL_LoadObject("libX11.so.6")};
    if (!xlib) return true;
    const auto open = reinterpret_cast<void* (*)(const char*)>(SDL_LoadFunction(xlib.get(), "XOpenDisplay"));
    const auto close = reinterpret_cast<int (*)(void*)>(SDL_LoadFunction(xlib.get(), "XCloseDisplay"));
    const auto has_extension = reinterpret_cast<int (*)(void*, const char*, int*, int*, int*)>(
        SDL_LoadFunction(xlib.get(), "XQueryExtension"));
    const std::unique_ptr<void, int (*)(void*)> display{open(nullptr), close};
    return !display || std::ranges::any_of(std::array{"DRI3", "DRI2", "NV-GLX"}, [&](const char* name) {
        int unused = 0;
        return has_extension(display.get(), name, &unused, &unused, &unused) != 0;
    });
}

}  // namespace

bool display_may_have_gpu() {
    return std::string_view{SDL_GetCurrentVideoDriver()} != "x11" || x_server_may_have_gpu();
}

std::unique_ptr<Presenter> gpu_presenter(SDL_Window* window, Emulation emulation) {
    Renderer renderer{SDL_CreateRenderer(window, -1, SDL_RENDERER_ACCELERATED)};
    if (!renderer || (emulation == Emulation::refused && opengl_is_emulated())) return nullptr;
    return std::make_unique<GpuPresenter>(std::move(renderer));
}

}  // namespace platform
